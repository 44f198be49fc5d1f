foreach(folder common roulette dice check import sheet)
    add_subdirectory(${folder})
endforeach()
