alea_sources(alea_engine big_integer.cpp decoding.cpp spreadsheet_rows.cpp stored_name.cpp)

# All that the engine asks of the operating system.
alea_sources(alea_engine file_system_posix.cpp process_posix.cpp)
