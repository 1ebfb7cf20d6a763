# The executable. All of app/ but main is a library, so that tests and fuzz targets reach it too.
sources_under(sources src/app)
list(FILTER sources EXCLUDE REGEX "/src/app/main.c$")
list(TRANSFORM OLDHAUNT_ENGINES PREPEND oldhaunt- OUTPUT_VARIABLE engine_libraries)
add_layer(app "${sources}" ${engine_libraries} oldhaunt-engine)

foreach(engine IN LISTS OLDHAUNT_ENGINES)
    string(TOUPPER ${engine} upper)
    set_property(SOURCE src/app/engines.c src/app/command.c APPEND PROPERTY COMPILE_DEFINITIONS WITH_${upper})
    set_property(SOURCE src/app/demos.c APPEND PROPERTY COMPILE_DEFINITIONS ${upper}_DEMO="${demo_archive_${engine}}")
    set_property(SOURCE src/app/demos.c APPEND PROPERTY OBJECT_DEPENDS ${demo_archive_${engine}})
endforeach()

if(NOT quantic IN_LIST OLDHAUNT_ENGINES)
    set_source_files_properties(src/app/commands/pack.c PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_dependencies(oldhaunt-app demos)

include(cmake/licenses.cmake)
set_source_files_properties(src/app/main.c PROPERTIES
    COMPILE_DEFINITIONS OLDHAUNT_LICENSES="${licenses_file}" OBJECT_DEPENDS ${licenses_file})
add_executable(oldhaunt src/app/main.c)
target_link_libraries(oldhaunt PRIVATE oldhaunt-app oldhaunt-source-flags)
target_compile_definitions(oldhaunt-app PUBLIC OLDHAUNT_VERSION="${PROJECT_VERSION}")
