# The target each_header compiles every header alone. A unity build hides a missing include.
set(layers engine cli)
if(ALEA_GUI)
    list(APPEND layers app gui)
endif()
list(TRANSFORM layers REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.h")
file(GLOB_RECURSE headers RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS ${layers})

add_library(each_header OBJECT EXCLUDE_FROM_ALL)
foreach(header ${headers})
    file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include \"${header}\"\n")
    target_sources(each_header PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()
set_target_properties(each_header PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(each_header PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(each_header PRIVATE -O0)
alea_warnings(each_header)
target_link_libraries(each_header PRIVATE
    system::gmpxx system::mpfr nlohmann_json::nlohmann_json pugixml::pugixml
    $<TARGET_NAME_IF_EXISTS:Qt6::Charts>)
