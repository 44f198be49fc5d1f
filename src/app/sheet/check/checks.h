#pragma once

#include "app/common/context.h"
#include "app/sheet/check/check_roller.h"
#include "app/sheet/play/play_controller.h"

namespace alea::app {

/// The controllers behind the check form and its log.
struct Checks {
    Checks(Context& context, HeroLibrary& library)
        : form(context.settings(), library), roller(context, library, form),
          play(context, library) {}

    CheckForm form;
    CheckRoller roller;
    PlayController play;
};

} // namespace alea::app
