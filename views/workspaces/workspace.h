#pragma once

#include "views/canvas/canvas.h"
#include "views/panels/inspector.h"
#include "views/workspaces/action_spec.h"

#include <QJsonObject>

namespace hexfolio {

class ExportPlan;
struct ExportOptions;

/// What Export starts from. Left empty, it is a picture of the board as the canvas shows it.
struct ExportOffer {
    /// The Export dialog starts with these, and leaves the user's choices in them.
    ExportOptions* options = nullptr;
    /// It is suggested for the file, in place of the document's.
    QString name;
    OverlayKind overlay = OverlayKind::None;
    /// An export that the workspace previews itself needs no dialog.
    ExportPlan* preview = nullptr;
    QString preset;
    /// File > Print takes the preview's paper and settings in the workspaces that have none of their own.
    bool setsUpPrinting = false;
};

/// One way of working on the document. Its bases say what the canvas shows and does, and this says what
/// the window puts around the canvas. A new one needs a line in workspaces.cpp and nothing else.
class Workspace : public QObject, public Perspective, public CanvasClient {
    Q_OBJECT

public:
    struct About {
        /// It is remembered with a file, and the action that enters the workspace is "workspace-" and this.
        QString id;
        QString name;
        QString shortcut;
        QString manualPage;
        /// The list of shortcuts shows these: what each does, and how.
        QList<std::pair<QString, QString>> gestures;
    };

    /// Each is made when it is first shown.
    struct Panels {
        QList<InspectorTab> tabs;
        /// It goes beside the canvas.
        std::function<QWidget*(Session&)> strip;
        /// It goes below the canvas.
        std::function<QWidget*(Session&)> footer;
        int inspectorWidth = 324;
    };

    /// It takes the place of the canvas, the tools and the panels.
    struct OwnView {
        QWidget* whole = nullptr;
        /// The zoom commands and the notices go to this part of it.
        ZoomView* page = nullptr;
        QString hint;
        /// Otherwise going to a cell leaves for the first workspace.
        bool showsCells = true;
    };

    /// What the Edit menu does here. A command that is left empty is disabled.
    struct Editing {
        struct Command {
            std::function<void()> run;
            std::function<bool()> isEnabled;
        };
        Command cut;
        Command copy;
        Command clear;
        /// It is called when the clipboard holds nothing to import.
        std::function<void()> paste;
        /// Turns or mirrors the selection, when the tool holds nothing.
        std::function<void(const QString& label, const Isometry&)> transform;
        /// Plain lines of pieces and cells go to `paste`, and are not imported as a table.
        bool readsPlainLines = false;
    };

    Workspace(Canvas& canvas, About about);

    const About& about() const { return m_about; }
    /// Makes it the current one, with its first tool in hand.
    void enter();

    virtual Panels panels() { return {}; }
    /// It is asked for only while the workspace is current, and the window takes over the widget.
    virtual std::optional<OwnView> ownView() { return {}; }
    virtual QList<MenuSpec> menus() { return {}; }
    virtual QList<ContextMenuSpec> contextMenus() const { return {}; }
    virtual Editing editing() { return {}; }
    virtual ExportOffer exportOffer() { return {}; }

    /// If this is the place for such a thing, it enters, shows it and returns true.
    virtual bool show(const Subject&) { return false; }

    /// These add to and read the note that this machine keeps about a file, which all workspaces share.
    virtual void remember(QJsonObject&) const {}
    virtual void recall(const QJsonObject&) {}
    /// This is work that is not in the document yet, such as a game under way. Recovery keeps it by making
    /// the edit on a copy.
    virtual std::function<void(Document&)> workInHand() const { return {}; }
    /// Another document is about to be opened, which must not inherit what was in hand for this one.
    virtual void startAfresh(Picks&) {}

    void escape() override;

signals:
    void exportWanted(const hexfolio::ExportOffer& offer);
    void printWanted();
    void workInHandChanged();

protected:
    Canvas& canvas() const { return m_canvas; }
    bool hasSelection() const;
    /// Wraps a command that may be given from any workspace, so that it enters this one first.
    std::function<void()> entering(const std::function<void(Session&)>& run);

private:
    Canvas& m_canvas;
    About m_about;
};

} // namespace hexfolio
