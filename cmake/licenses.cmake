# Gathers the text of --licenses: our own notice, then the notices of whatever is built into the executable.
# OLDHAUNT_NOTICES adds NAME=FILE pairs, for libraries that are linked statically.
set(OLDHAUNT_NOTICES "" CACHE STRING "Further licence notices, as NAME=FILE")
set(notices
    "DejaVu fonts=/usr/share/doc/fonts-dejavu-core/copyright"
    "Lua=${PROJECT_BINARY_DIR}/lua/COPYRIGHT"
    ${OLDHAUNT_NOTICES})

file(READ ${PROJECT_SOURCE_DIR}/packaging/licenses.txt text)
foreach(notice IN LISTS notices)
    string(REGEX MATCH "^([^=]+)=(.+)$" pair "${notice}")
    if(EXISTS "${CMAKE_MATCH_2}")
        file(READ "${CMAKE_MATCH_2}" body)
        string(APPEND text "\n===== ${CMAKE_MATCH_1} =====\n\n${body}")
    endif()
endforeach()
file(READ ${PROJECT_SOURCE_DIR}/LICENSE body)
string(APPEND text "\n===== oldhaunt =====\n\n${body}")

set(licenses_file ${PROJECT_BINARY_DIR}/licenses.txt)
file(WRITE ${licenses_file}.new "${text}")
file(COPY_FILE ${licenses_file}.new ${licenses_file} ONLY_IF_DIFFERENT)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/licenses.txt)
