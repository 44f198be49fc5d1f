foreach(folder common roulette dice check import print sheet)
    add_subdirectory(${folder})
endforeach()
