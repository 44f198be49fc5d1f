#pragma once

#include "app/common/context.h"
#include "app/sheet/check/check_roller.h"

namespace alea::app {

/// The three controllers behind the check form.
struct Checks {
    Checks(Context& context, HeroLibrary& library)
        : form(context.settings(), library), log(library, form), roller(context, form, log) {}

    CheckForm form;
    CheckLog log;
    CheckRoller roller;
};

} // namespace alea::app
