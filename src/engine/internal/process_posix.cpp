#include "engine/internal/process.h"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace alea::internal {

void adaptToResourceLimits() {
    // A file size limit then fails the one write, which is reported, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    // With a heap for each thread, what one job has freed would be of no use to the next.
    ::mallopt(M_ARENA_MAX, 1);
#endif
}

double memoryLimit() {
    double least = std::numeric_limits<double>::infinity();
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; ::getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
            least = std::min(least, static_cast<double>(limit.rlim_cur));
        }
    }
    return least;
}

} // namespace alea::internal
