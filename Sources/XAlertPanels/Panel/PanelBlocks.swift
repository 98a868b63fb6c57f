import XAlertCore

/// Describes an ``Alert`` as views, and names the blocks of theirs that its panel works with.
@MainActor
struct PanelBlocks {
  let column: Column = Column()
  /// The panel tells these what follows from its state: see ``FormState`` and ``ButtonRules``.
  let form: Form = Form()
  let notice: NoticeBlock = NoticeBlock()
  let countdown: CountdownBlock = CountdownBlock()
  let deadline: DeadlineBlock = DeadlineBlock()
  let buttons: ButtonGroup = ButtonGroup()
  let body: BodyBlock
  private let find: FindBar = FindBar()
  /// The line that says which program asks.
  var asker: String = ""
  private var face: FormFace?

  init() { body = BodyBlock(form: form, group: buttons) }

  var title: TextBlock? { column["title"] }
  /// The caller's own content.
  var guests: [AccessoryBlock] {
    body.guests + column.children.compactMap { $0 as? AccessoryBlock }
  }
  var progress: ProgressBlock? { column["progress"] }
  var details: DetailsBlock? { column["details"] }
  /// The field for the confirmation word.
  var word: FormRow? { column["word"] }
  var checkbox: Toggle? { column["checkbox"] }
  var remember: Toggle? { column["remember"] }
  var hint: HintBlock? { column["hint"] }

  /// `shown` is `alert` as the form's page shows it.
  mutating func show(_ alert: Alert, as shown: Alert, form state: FormState) {
    let face = FormFace(state)
    (self.face, notice.notice) = (face, face.notice)
    form.show(face)
    buttons.update(to: shown.buttons, defaultIndex: shown.defaultButton)
    for button in buttons.all { button.usedFields = button.model.uses.compactMap(form.row) }
    body.show(alert.body, page: state.page)
    column.show(views(of: alert, as: shown, face: face))
    MnemonicLabel.assignMnemonics(
      to: (buttons.parts + column.parts + form.rows.flatMap(\.parts)).compactMap(\.mnemonicLabel),
      sparing: buttons.all.flatMap(\.keys))
  }

  /// Whether the form now shows other fields or messages than the blocks do.
  func isBehind(_ state: FormState) -> Bool { face != FormFace(state) }

  /// The part that takes the keys at first: in the field with this id, or in the first.
  func firstFocus(in id: String?) -> Block? {
    let wanted = form.shown.first { $0.model.id == id }?.parts ?? []
    let word = column.blocks.includes(word) ? word?.parts ?? [] : []
    let wrongText = wanted.first { $0 is TextField && $0.error != nil }
    // Return starts out as the default button's, so the focus is in no field of another.
    let own = buttons.defaultButton?.model
    let offered = form.shown.filter {
      !$0.isReserved || (own?.role != .cancel && own?.uses.contains($0.model.id) == true)
    }
    let stops = (wanted + offered.flatMap(\.parts) + word).filter { !($0 is DocumentBlock) }
    return wrongText ?? stops.first(where: \.acceptsFocus)
      ?? buttons.defaultButton.flatMap { $0.model.uses.isEmpty ? $0 : firstStop(for: $0) }
  }

  /// A button that waits for a field of its own cannot have the focus.
  private func firstStop(for button: Button) -> Block {
    let needed = form.shown.first { button.usedFields.includes($0) && $0.model.isRequired }
    return needed?.parts.first(where: \.acceptsFocus) ?? button
  }

  /// From the top down. What only other pages show is hidden, and so keeps its state.
  private func views(of alert: Alert, as shown: Alert, face: FormFace) -> [View?] {
    func text(_ id: String, _ model: TextBlock.Model) -> View? {
      model.text.string.isEmpty ? nil : View(id, TextBlock.self, model)
    }
    let isDestructive = alert.buttons.contains { $0.role == .destructive }
    let hasFields = !form.rows.isEmpty
    let mayHint =
      alert.delay > .zero || alert.holdsSecrets || alert.hasValidator || form.mayLackValue
    let hintFollowsField =
      hasFields || alert.confirmationWord != nil || alert.checkbox != nil || alert.memory != nil
    return [
      alert.banner.map { View("banner", BannerBlock.self, $0) },
      alert.icon.map {
        View("icon", IconBlock.self, .init(icon: $0, isDestructive: isDestructive))
      },
      text("title", alert.titleModel),
      text("message", alert.messageModel),
      text("asker", TextBlock.Model(text: StyledText(asker), role: .message)),
      alert.pages.isEmpty ? nil : View("header", PageHeader.self, face.heading),
      text("page text", TextBlock.Model(text: face.message, role: .message)),
      alert.code.map { View("code", ExactBlock.self, .code($0)) },
      alert.command.map { View("circumstances", CircumstancesBlock.self, $0) },
      alert.diff.map { View("diff", ExactBlock.self, .diff($0)) },
      alert.picture.map { View("picture", PictureBlock.self, $0) },
      alert.accessory.map { View("accessory", AccessoryBlock.self, $0) },
      alert.progress.map { View("progress", ProgressBlock.self, $0) },
      alert.details.map {
        let text = TextBlock.Model(
          text: StyledText($0), role: .details, isMonospaced: true, followsEnd: alert.followsEnd)
        return View(
          "details", DetailsBlock.self, (text, alert.foldsDetails), isHidden: shown.details == nil)
      },
      View("find", find),
      alert.body.isEmpty ? View("form", form) : View("body", body),
      alert.confirmationWord.map {
        let field = AlertField.text("confirmation", label: Phrase.typeToConfirm.text($0))
        return View(
          "word", FormRow.self, (field, hasFields), isHidden: shown.confirmationWord == nil)
      },
      View("notice", notice),
      View("deadline", deadline),
      View("countdown", countdown),
      alert.checkbox.map {
        let field = AlertField.checkbox("checkbox", label: $0, isChecked: alert.isChecked)
        return View("checkbox", Toggle.self, field, isHidden: shown.checkbox == nil)
      },
      alert.memory.map {
        let field = AlertField.checkbox($0.controlID, label: $0.offer)
        return View("remember", Toggle.self, field, isHidden: shown.memory == nil)
      },
      mayHint ? View("hint", HintBlock.self, hintFollowsField) : nil,
      View("buttons", buttons),
    ]
  }
}

extension Alert {
  fileprivate var titleModel: TextBlock.Model {
    // The title of a plain question or message is what has to be read. Any other only names what
    // the rest of the panel shows, and may go to a title bar that it fits.
    let hasBody =
      progress != nil || allFields.count > reservedFields.count
      || (isMessageMain && !message.string.isEmpty)
    // An icon needs some words beside it.
    let leavesIconAlone = icon != nil && message.string.isEmpty
    let isName =
      hasBody && !leavesIconAlone && titleSpans.isEmpty && title.utf8.count <= 160
      && !title.contains("\n")
    return TextBlock.Model(text: StyledText(title, spans: titleSpans), role: .title, isName: isName)
  }

  fileprivate var messageModel: TextBlock.Model {
    TextBlock.Model(
      text: message, role: title.isEmpty ? .soleMessage : isMessageMain ? .mainMessage : .message,
      isMonospaced: isMonospaced, followsEnd: followsEnd)
  }
}
