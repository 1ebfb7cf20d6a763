# Each demo game is written by a program of its own into an archive, which the executable embeds.
function(add_demo_layer name sources)
    add_layer(demo-${name} "${sources}" ${ARGN})
    set_target_properties(oldhaunt-demo-${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    target_include_directories(oldhaunt-demo-${name} PUBLIC ${PROJECT_SOURCE_DIR}/demo ${PROJECT_SOURCE_DIR})
    target_compile_definitions(oldhaunt-demo-${name} PRIVATE OLDHAUNT_DEMO_FOLDER="${PROJECT_SOURCE_DIR}/demo/${name}")
endfunction()

sources_under(sources demo/common)
add_demo_layer(common "${sources}" oldhaunt-asset)

add_custom_target(demos)
foreach(engine IN LISTS OLDHAUNT_ENGINES)
    sources_under(sources demo/${engine})
    list(FILTER sources EXCLUDE REGEX "/demo/${engine}/main.c$")
    add_demo_layer(${engine} "${sources}" oldhaunt-demo-common oldhaunt-${engine}-formats)
    if(OLDHAUNT_DEMOS)
        set(demo_archive_${engine} ${OLDHAUNT_DEMOS}/${engine}.zip)
        continue()
    endif()

    add_executable(make-${engine}-demo demo/${engine}/main.c)
    target_link_libraries(make-${engine}-demo PRIVATE oldhaunt-demo-${engine} oldhaunt-source-flags)
    target_compile_definitions(make-${engine}-demo PRIVATE OLDHAUNT_DEMO_FOLDER="${PROJECT_SOURCE_DIR}/demo/${engine}")
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demo/${engine}/*)
    set(demo_archive_${engine} ${PROJECT_BINARY_DIR}/demos/${engine}.zip)
    add_custom_command(OUTPUT ${demo_archive_${engine}}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/demos
        COMMAND make-${engine}-demo ${demo_archive_${engine}}
        DEPENDS make-${engine}-demo ${inputs}
        COMMENT "Making demo:${engine}" VERBATIM)
    add_custom_target(demo-${engine} DEPENDS ${demo_archive_${engine}})
    add_dependencies(demos demo-${engine})
endforeach()
