foreach(folder common roulette dice check import print sheet window)
    add_subdirectory(${folder})
endforeach()
