#pragma once

#include "views/widgets/form/field_editor.h"

#include <QWidget>

class QLabel;

namespace hexfolio {

/// Where a form's fields live, and how a change to them is made.
struct Binding {
    using Reader = std::function<void(const Fields&, const FieldContext&)>;
    /// The document is null for settings that are not in one.
    using Writer = std::function<Status(const Fields&, Document*)>;

    std::function<void(const Reader&)> read;
    /// `series` is as BoardModel::edit takes it.
    std::function<Status(const QString& label, const Writer&, const QString& series)> write;
};

/// For settings that are plain values, with no history.
Binding bindValues(const std::function<Fields()>& fields, const std::function<Unit()>& unit,
                   const std::function<void()>& changed);

/// An editor for each field, applied live. Each editor's object name is its field's key.
class Form : public QWidget {
    Q_OBJECT

public:
    explicit Form(Binding binding, Qt::Orientation orientation = Qt::Vertical);
    ~Form() override;

    /// Shows the values as they are now. A hidden form waits until it is shown.
    void refresh();
    void focusOn(const QString& key);

signals:
    /// A form in a bar has no room to show a problem beside its cause.
    void refused(const QString& problem);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QString key;
        QString name;
        QWidget* holder = nullptr;
        QLabel* label = nullptr;
        QLabel* problem = nullptr;
        FieldEditor editor;
    };

    void readFields();
    void update(const Fields& fields, const FieldContext& context);
    void rebuild(const Fields& fields);
    Row makeRow(const Field& field);
    Status write(const QString& key, const Binding::Writer& writer);
    void change(const QString& key, const QString& text);
    void finish(const QString& key);
    void abandon(const QString& key);
    void useFile(const QString& key, const Result<StoredArt>& file);
    void chooseMaterial(const QString& key, const Material& material);
    void showProblem(const QString& key, const QString& problem);

    Binding m_binding;
    Qt::Orientation m_orientation;
    QList<Row> m_rows;
    Unit m_unit = Unit::Millimetre;
    /// The key being written, whose editor must keep what is being typed.
    QString m_writing;
    /// Empty between one finished edit and the start of the next.
    QString m_series;
    QString m_seriesKey;
    bool m_seriesWrote = false;
    /// Puts back the value from before the series, for settings that have no history to do so.
    std::function<void(const Field&)> m_restore;
    /// Why the latest text is no good. It is shown only if the user stops there.
    QString m_pendingProblem;
    bool m_isRebuilding = false;
};

} // namespace hexfolio
