#pragma once

#include "engine/text/message.h"

#include <QLockFile>
#include <QObject>
#include <QStringList>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace alea::app {

class Notices;

/// The user's data folder. Documents are named by paths below it, such as "heroes/17.alea".
/// Saves are atomic, and whatever goes wrong is told through Notices, so owners handle no errors.
class Storage : public QObject {
    Q_OBJECT

public:
    /// Checks a document in full, and takes it over only if it is good. It returns the engine's
    /// refusal unwrapped, so that a newer version can be told from damage.
    using Reader = std::function<Result<void>(std::string_view bytes)>;
    /// Makes a document's bytes. It may run after its owner is gone, so it captures by value.
    using Writer = std::function<std::string()>;

    Storage(std::filesystem::path folder, Notices& notices);
    ~Storage() override;

    /// The sorted names of the documents in `subfolder` that end in `suffix`, ready for load().
    [[nodiscard]] QStringList list(const QString& subfolder, const QString& suffix) const;

    /// Passes a stored document to `read`, if there is one. A damaged one is set aside and its last
    /// good copy is offered; if the user takes that while `owner` lives, `read` is called again.
    /// One that is unreadable or from a newer version is never written to.
    void load(const QString& name, QObject* owner, const Reader& read);

    /// Writes the document within half a second. Of several calls in that time the last one counts.
    void save(const QString& name, Writer write);
    void remove(const QString& name);

    /// Writes all that is pending now. What fails stays pending, and is tried again.
    bool flush();

private:
    [[nodiscard]] std::filesystem::path pathOf(const QString& name) const;
    void protect(const QString& name, const Message& cause);
    void setAsideDamaged(const QString& name, const Message& cause);
    void offerCopy(const QString& name, QObject* owner, const Reader& read);
    void restoreCopy(const QString& name, const Reader& read);
    bool setAside(const QString& name);
    [[nodiscard]] Result<void> write(const QString& name, const Writer& writer) const;

    std::filesystem::path folder_;
    Notices& notices_;
    QLockFile lock_;
    /// True in a second running instance, which leaves the first one's files alone.
    bool readOnly_ = false;
    QTimer timer_;
    /// An empty Writer stands for a removal.
    std::map<QString, Writer> pending_;
    std::set<QString> protected_;
};

} // namespace alea::app
