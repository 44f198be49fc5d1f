#include "app/dice/exporter.h"

#include "app/common/notices.h"
#include "app/dice/odds.h"
#include "engine/io/file.h"

namespace alea::app {
namespace {

constexpr QLatin1String kExportNotice("dice/export");

} // namespace

Exporter::Exporter(Notices& notices) : notices_(notices) {
    connect(&job_, &LatestJob::progressed, this, [this](double share) {
        progress_ = share;
        emit changed();
    });
    connect(&job_, &LatestJob::ended, this, [this] {
        progress_.reset();
        emit changed();
    });
}

void Exporter::writeFile(const QString& path, Maker make) {
    notices_.withdraw(kExportNotice);
    job_.start(
        [file = toPath(path), make = std::move(make)](const LatestJob::Control& control) {
            const std::string bytes = make(diceControl(control));
            return control.stopToken().stop_requested() ? Result<void>()
                                                        : io::replaceFile(file, bytes);
        },
        [this](const Result<void>& result) {
            if (result) {
                emit written();
            } else {
                notices_.post({kExportNotice, [cause = result.error()] { return toText(cause); }});
            }
        });
    emit changed();
}

void Exporter::makeText(Maker make) {
    job_.start(
        [make = std::move(make)](const LatestJob::Control& control) {
            return QString::fromStdString(make(diceControl(control)));
        },
        [this](const QString& text) { emit textMade(text); });
    emit changed();
}

} // namespace alea::app
