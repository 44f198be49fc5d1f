#include "app/dice/program/program_controller.h"

#include "app/common/context.h"
#include "app/common/text.h"
#include "app/dice/program/program_examples.h"
#include "engine/internal/decoding.h"
#include "engine/io/file.h"

#include <QFileInfo>

namespace alea::app {
namespace {

constexpr std::chrono::milliseconds kTypingPause(400);
constexpr std::size_t kMostSetAside = 10;
constexpr QLatin1String kProgramFileNotice("dice/program file");

/// The program in the editor, and then those to go back to.
Document draftDocument() {
    return {"program.json", {"Storage", QT_TRANSLATE_NOOP("Storage", "Your program")}};
}

} // namespace

ProgramController::ProgramController(Context& context)
    : context_(context), marker_(context, "program"), current_(programExamples().front()),
      job_(context) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        error_ = waitingError_;
        emit stateChanged();
    });
    connect(&job_, &LatestJob::progressed, this, [this] {
        // Alea may die of slow work, and the text is to come back.
        context_.storage().flush();
        marker_.set();
        error_.reset();
        emit stateChanged();
    });
    connect(&job_, &LatestJob::ended, this, [this] { marker_.clear(); });
    connect(&job_, &LatestJob::roomMade, this, [this] { restart(false); });

    stopped_ = marker_.wasLeftBehind();
    context.storage().load(draftDocument(), this, program::readPrograms,
                           [this](std::vector<program::NamedText> stored) {
                               if (stored.empty()) {
                                   return;
                               }
                               current_ = stored.front();
                               setAside_.assign(stored.begin() + 1, stored.end());
                               isUntouched_ = isProgramExample(current_.text);
                               emit opened();
                               if (!stopped_) {
                                   restart(false);
                               }
                           });
    if (!stopped_ && !isWorking()) {
        restart(false);
    }
}

QString ProgramController::title() const {
    return current_.name.empty() ? tr("Program") : QString::fromStdString(current_.name);
}

ProgramView ProgramController::view() const {
    return chosenView_.value_or(report_ ? report_->suitedView() : ProgramView::Exactly);
}

std::vector<std::size_t> ProgramController::ticked() const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; report_ && place < report_->outputs.size(); ++place) {
        if (!unticked_.contains(report_->outputs[place].key)) {
            places.push_back(place);
        }
    }
    return places;
}

void ProgramController::edit(std::string text) {
    if (text == current_.text) {
        return;
    }
    // An example's name would not suit what is made of it.
    if (std::exchange(isUntouched_, false) && isProgramExample(current_.text)) {
        current_.name.clear();
    }
    // Undoing an opening brings the name back with the text.
    if (const auto former = std::ranges::find(setAside_, text, &program::NamedText::text);
        former != setAside_.end()) {
        current_.name = former->name;
    }
    current_.text = std::move(text);
    store();
    restart(true);
}

void ProgramController::open(program::NamedText program, bool isOnlyCopy) {
    // As the editor will hold it, so that the places of messages fit.
    program.text = QString::fromStdString(program.text)
                       .replace("\r\n", "\n")
                       .replace('\r', '\n')
                       .toStdString();
    if (isWorthKeeping(program)) {
        setAside_.insert(setAside_.begin(), current_);
        setAside_.resize(std::min(setAside_.size(), kMostSetAside));
    }
    replaceWith(std::move(program), isOnlyCopy);
}

bool ProgramController::isWorthKeeping(const program::NamedText& next) const {
    return !isUntouched_ && !current_.text.empty() && current_.text != next.text;
}

void ProgramController::replaceWith(program::NamedText program, bool isOnlyCopy) {
    current_ = std::move(program);
    isUntouched_ = !isOnlyCopy;
    chosenView_.reset();
    unticked_.clear();
    // The old answer must not stand, even dimmed, beside a program that it has nothing to do with.
    report_.reset();
    error_.reset();
    store();
    emit opened();
    emit shownChanged();
    restart(false);
}

void ProgramController::openFile(const QString& path) {
    constexpr int kMostMegabytes = 1;
    context_.notices().withdraw(kProgramFileNotice);
    const auto bytes = io::readFile(toPath(path), kMostMegabytes);
    const auto text = bytes ? internal::decodeText(*bytes) : bytes;
    if (text) {
        open({QFileInfo(path).completeBaseName().toStdString(), *text});
        return;
    }
    const Message failure = bytes ? io::inFile(toPath(path), text.error()) : text.error();
    context_.notices().post({kProgramFileNotice, [failure] { return toText(failure); }});
}

void ProgramController::rename(std::string name) {
    current_.name = std::move(name);
    store();
}

void ProgramController::goBack() {
    if (setAside_.empty()) {
        return;
    }
    program::NamedText earlier = std::move(setAside_.front());
    setAside_.erase(setAside_.begin());
    if (isWorthKeeping(earlier)) {
        setAside_.push_back(current_);
    }
    replaceWith(std::move(earlier), true);
}

void ProgramController::setView(ProgramView view) {
    chosenView_ = view;
    emit shownChanged();
}

void ProgramController::setTicked(const std::vector<std::size_t>& places) {
    if (!report_) {
        return;
    }
    unticked_.clear();
    for (const ProgramOutput& output : report_->outputs) {
        unticked_.insert(output.key);
    }
    for (const std::size_t place : places) {
        unticked_.remove(report_->outputs.at(place).key);
    }
    emit shownChanged();
}

void ProgramController::stop() {
    if (job_.isRunning()) {
        job_.cancel();
        stopped_ = true;
        error_.reset();
        emit stateChanged();
    }
}

void ProgramController::resume() {
    if (stopped_) {
        restart(false);
    }
}

void ProgramController::restart(bool isTyped) {
    stopped_ = false;
    pause_.stop();
    job_.start<SharedProgramReport>(std::bind_front(workOutProgram, current_.text),
                                    [this, isTyped](Result<SharedProgramReport> answer) {
                                        finish(std::move(answer), isTyped);
                                    });
    emit stateChanged();
}

void ProgramController::finish(Result<SharedProgramReport> answer, bool isTyped) {
    if (answer) {
        report_ = *std::move(answer);
        error_.reset();
        emit shownChanged();
    } else if (isTyped && !error_) {
        waitingError_ = answer.error();
        pause_.start(kTypingPause);
    } else {
        error_ = answer.error();
    }
    emit stateChanged();
}

void ProgramController::store() {
    std::vector all{current_};
    all.insert(all.end(), setAside_.begin(), setAside_.end());
    context_.storage().save(draftDocument(), [all] { return program::writePrograms(all); });
}

} // namespace alea::app
