import AlertCore

/// The blocks that show an ``Alert``. Each one stays for as long as the alert has its part.
@MainActor
struct PanelBlocks {
  let column: Column = Column()
  let form: Form = Form()
  let notice: NoticeBlock = NoticeBlock()
  let countdown: CountdownBlock = CountdownBlock()
  let buttons: ButtonGroup = ButtonGroup()
  private(set) var progress: ProgressBlock?
  private(set) var accessory: AccessoryBlock?
  private(set) var header: PageHeader?
  /// The field for the confirmation word.
  private(set) var word: FormRow?
  private(set) var checkbox: Toggle?
  private(set) var hint: HintBlock?
  private(set) var title: TextBlock?
  private var message: TextBlock?
  private var pageText: TextBlock?
  private(set) var details: DetailsBlock?

  /// `shown` is `whole` as its page shows it. What only other pages show keeps its state.
  mutating func update(to whole: Alert, shown: Alert, pageMessage: StyledText) {
    let isDestructive = whole.buttons.contains { $0.role == .destructive }
    let icon = whole.icon.map { IconBlock($0, isDestructive: isDestructive) }
    title = whole.title.isEmpty ? nil : title ?? TextBlock()
    title?.update(to: StyledText(whole.title, spans: whole.titleSpans), role: .title)
    title?.isName = whole.hasNameForTitle
    message = whole.message.string.isEmpty ? nil : message ?? TextBlock()
    message?.update(
      to: whole.message,
      role: title == nil ? .soleMessage : whole.isMessageMain ? .mainMessage : .message,
      isMonospaced: whole.isMonospaced, followsEnd: whole.followsEnd)
    if accessory?.content !== whole.accessory {
      accessory = whole.accessory.map(AccessoryBlock.init)
    }
    progress = whole.progress.map { progress ?? ProgressBlock($0) }
    header = whole.pages.isEmpty ? nil : header ?? PageHeader()
    pageText = pageMessage.string.isEmpty ? nil : pageText ?? TextBlock()
    pageText?.update(to: pageMessage, role: .message)
    details = whole.details == nil ? nil : details ?? DetailsBlock()
    details?.update(to: whole)
    word = whole.confirmationWord.map {
      FormRow.showing(.text("confirmation", label: Phrase.typeToConfirm.text($0)), in: word)
    }
    word?.followsField = !form.rows.isEmpty
    checkbox = whole.checkbox == nil ? nil : checkbox ?? Toggle(.checkbox, id: "checkbox")
    _ = checkbox?.update(
      to: .checkbox("checkbox", label: whole.checkbox ?? "", isChecked: whole.isChecked))
    let mayHint =
      whole.delay > .zero || whole.holdsSecrets || whole.validator != nil || form.mayLackValue
    hint = mayHint ? HintBlock() : nil
    hint?.followsField = !form.rows.isEmpty || word != nil || checkbox != nil
    buttons.update(to: shown.buttons, defaultIndex: shown.defaultButton, hint: hint)

    let all: [Block?] = [
      whole.banner.map(BannerBlock.init), icon, title, message, header, pageText,
      whole.picture.map(PictureBlock.init), accessory,
      progress,
      shown.details == nil ? nil : details, form, shown.confirmationWord == nil ? nil : word,
      notice,
      countdown, shown.checkbox == nil ? nil : checkbox, hint, buttons,
    ]
    column.blocks = all.compactMap { $0 }
    MnemonicLabel.assignMnemonics(
      to: (buttons.parts + column.parts + form.rows.flatMap(\.parts)).compactMap(\.mnemonicLabel))
  }

  /// Returns whether the form, or what stands around it, needs another layout.
  func follow(_ state: FormState) -> Bool {
    defer { notice.notice = state.notice }
    return [form.follow(state), header?.follow(state) == true, notice.notice != state.notice]
      .contains(true)
  }

  /// The part that takes the keys at first: in the field with this id, or in the first.
  func firstFocus(in id: String?) -> Block? {
    let wanted = form.shown.first { $0.model.id == id }?.parts ?? []
    let word = column.blocks.includes(word) ? word?.parts ?? [] : []
    let wrongText = wanted.first { $0 is TextField && $0.error != nil }
    return wrongText ?? (wanted + form.parts + word).first(where: \.acceptsFocus)
      ?? buttons.defaultButton
  }
}

extension Alert {
  /// Whether the title only names what the rest of the panel shows, and would fit a title bar. That
  /// of a plain question or message is what has to be read.
  fileprivate var hasNameForTitle: Bool {
    let hasBody =
      progress != nil || !allFields.isEmpty || (isMessageMain && !message.string.isEmpty)
    return hasBody && titleSpans.isEmpty && title.utf8.count <= 160 && !title.contains("\n")
  }
}
