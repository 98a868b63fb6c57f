import XAlertCore

/// Everything between a picker's title and its buttons. The keys stay in the path box, which steers
/// the rows.
final class FileBrowserBlock: Field {
  private static let gap: Double = 12
  private static let sideWidth: Double = 164
  private static let previewWidth: Double = 168

  let typeAhead: TypeAhead
  private let browser: FileBrowser
  private let box: PathBox = PathBox(id: "path")
  private let rows: FileRows
  private let places: PlaceRows
  private let crumbs: Breadcrumb
  private let preview: FilePreview
  private let filters: Dropdown?
  private let hidden: ToolButton
  private let newFolder: ToolButton?
  private let back: ToolButton = ToolButton(.back, id: "back")
  private var card: ReplaceCard?

  init(_ browser: FileBrowser) {
    self.browser = browser
    (rows, places) = (FileRows(browser, box: box), PlaceRows(browser, box: box))
    (crumbs, preview) = (Breadcrumb(browser), FilePreview(browser))
    let items = browser.request.filters.enumerated().map { AlertItem($1.name, value: String($0)) }
    filters = items.isEmpty || browser.request.mode == .folder ? nil : Dropdown(id: "filter")
    _ = filters?.update(
      to: .dropdown("filter", label: FilePhrase.fileType.text(), items: items, selected: "0"))
    hidden = ToolButton(.hiddenFiles, id: "hidden")
    newFolder = browser.request.mode == .open ? nil : ToolButton(.newFolder, id: "new-folder")
    typeAhead = TypeAhead(browser, box: box)
    super.init()
    back.action = { [box] state in
      browser.goBack()
      if !browser.canGoBack { state.host.focus = box }
    }
    hidden.action = { _ in browser.adjust { $0.showsHidden.toggle() } }
    newFolder?.action = { [box] state in
      browser.startNaming()
      state.host.focus = box
    }
    box.onText = { [unowned self] entry in
      isEdited = true
      if entry == .filled { browser.clearTicks() }
      let isTyped = entry == .appended || entry == .edited
      browser.put(box.path, origin: isTyped ? .typed : .given, offersEnding: entry == .appended)
    }
    box.steeredList = rows.id
    box.intercept = { [unowned self] in steer(by: $0, in: $1) }
    follow()
  }

  override var value: FieldValue? { typeAhead.claim?.value ?? .text(browser.text + browser.ending) }
  override var choice: Terms.Choice? {
    if let claim = typeAhead.claim { return claim.choice }
    return browser.list.tickCount > Terms.Choice.namingLimit
      ? Terms.Choice(rows: browser.list.marks, cells: [String(browser.list.tickCount)])
      : Terms.Choice(cells: browser.target.map(\.spelledOut))
  }
  override var isFilled: Bool { typeAhead.isWaiting || browser.hasTarget }
  override var explainsEmptiness: Bool { true }
  override var usesHint: Bool { true }
  override var request: String {
    (browser.request.mode == .open ? FilePhrase.chooseFile : .enterName).text()
  }
  /// A name that is still waiting for its rows has not failed yet.
  override var complaint: String? { typeAhead.isWaiting ? nil : browser.problem }
  override var note: String? {
    if browser.isChecking { return Phrase.checking.text() }
    if browser.isNaming { return FilePhrase.newFolder.text() }
    let count = browser.stage == .browsing ? browser.list.tickCount : 0
    return count > 0 ? Phrase.selectedCount.text(count: count) : nil
  }
  override var acceptsFocus: Bool { false }
  override func update(to model: AlertField) -> Bool { true }

  override var fillsWidth: Bool { true }
  override var parts: [Block] {
    guard browser.stage == .browsing else { return [box, self] }
    let tools: [Block?] = [filters, places, back, hidden, newFolder]
    return [box, self, rows, crumbs] + rows.headings + tools.compactMap { $0 }
  }

  /// As a part, it stands for what is said beside the buttons, or for the question.
  override var hitArea: Rect { .zero }
  override var control: Control? {
    guard let label = complaint ?? question else { return nil }
    var control = Control(.message, id: "message", label: label, frame: card?.frame ?? box.frame)
    control.error = complaint
    return control
  }

  /// Shows the browser's state, ahead of a layout.
  func follow() {
    let isName = browser.request.mode == .save && browser.origin == .suggested
    if case let ending = browser.ending, !ending.isEmpty {
      box.show(browser.typed, offering: ending)
    } else {
      box.show(browser.typed, selectingStem: isName && !browser.isNaming)
    }
    let usual: FilePhrase = browser.request.mode == .save ? .name : .pathHint
    let hint = TextKind(placeholder: (browser.isNaming ? .folderName : usual).text())
    box.take(hint, label: (browser.isNaming ? FilePhrase.folderName : .name).text())
    box.error = browser.text.isEmpty ? nil : complaint
    (hidden.isOn, back.isEnabled) = (browser.list.view.showsHidden, browser.canGoBack)
  }

  /// Applies a filter that has been chosen from the menu.
  func takeFilter() {
    guard let filter = filters?.chosen.map({ browser.request.filters[$0] }),
      filter != browser.list.view.filter
    else { return }
    browser.adjust { $0.filter = filter }
  }

  func stop() { preview.stop() }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double { 812 }
  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    if width >= 320 { (env.isWide, env.isCentred) = (true, false) }
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let pitch = FileRows.pitch(in: env)
    let chrome = 2 * pitch + 8 + 8 + footHeight(in: env)
    return BlockHeight(
      chrome + Double(rows.idealCount) * pitch, compact: chrome + 2 * pitch, grows: true)
  }

  override func arrange(in env: BlockEnvironment) {
    let (gap, pitch) = (FileBrowserBlock.gap, FileRows.pitch(in: env))
    func place(_ block: Block?, _ rect: Rect) {
      block?.arrange(at: env.mirrored(rect, in: frame), in: env)
    }
    let upper = frame.trimmed(bottom: footHeight(in: env))
    let side = frame.width >= 600 ? FileBrowserBlock.sideWidth : 0
    place(places, upper.leading(side))
    let main = upper.trimmed(leading: side > 0 ? side + gap : 0)
    var bar = main.top(pitch)
    for tool in [newFolder, hidden] where tool != nil {
      place(tool, bar.trailing(pitch + 4))
      bar.width -= pitch + 8
    }
    place(back, bar.leading(pitch + 4))
    place(crumbs, bar.trimmed(leading: pitch + 8))
    let body = main.trimmed(top: pitch + 8)
    let pane = browser.list.hasImages && body.width >= 540 ? FileBrowserBlock.previewWidth : 0
    place(rows, body.trimmed(trailing: pane > 0 ? pane + gap : 0))
    place(preview, body.trailing(pane))
    let foot = frame.trimmed(top: upper.height + gap).top(env.fieldHeight.rounded(.up))
    let menu = filters == nil ? 0 : min(menuWidth(in: env), (foot.width * 0.4).rounded())
    place(box, foot.trimmed(trailing: filters == nil ? 0 : menu + gap))
    place(filters, foot.trailing(menu))
    card =
      if case .confirming(let path) = browser.stage {
        ReplaceCard(about: path, over: frame, in: env)
      } else { nil }
    env.lentButtonPlace = card?.buttonPlace
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    if let question { return [.note(question, .question)] }
    var input = box.input(in: state)
    input?.missingEnding = browser.missingEnding
    let path: [Outline.Item] = input.map { [.input($0)] } ?? []
    let below: [Block?] = browser.stage == .browsing ? [rows, filters] : []
    let rest: [Outline.Item] = below.compactMap { $0 }.outline(in: state)
    return path + rest + [.note(complaint ?? "", .error)]
  }

  override func draw(with pen: Pen) {
    let behind: [Block?] = [places, back, crumbs, hidden, newFolder, rows, preview, filters]
    for case let block? in behind where block.frame.width > 0 { block.draw(with: pen) }
    if browser.isNaming { pen.fill(frame.inset(by: -1), with: pen.theme.panel.opacity(0.65)) }
    box.draw(with: pen)
    card?.draw(with: pen)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard browser.stage == .browsing else { return .ignored }
    let order = FileList.Order.allCases.first { press.isShortcut(Character("\($0.rawValue + 1)")) }
    switch press.key {
    case .up where press.modifiers == .alt: browser.goUp()
    case .down where press.modifiers == .alt: browser.enterCurrent()
    case .left where press.modifiers == .alt: browser.goBack()
    case .home where press.modifiers == .alt: browser.go(to: browser.files.home)
    case _ where press.isShortcut("h"): return hidden.activate(in: state)
    case _ where press.isShortcut("r"): browser.reload()
    case _ where press.isShortcut("n", with: [.control, .shift]):
      return newFolder?.activate(in: state) ?? .ignored
    case _ where press.isShortcut("l"):
      state.host.focus = box
      box.didGainFocus()
    case _ where !press.text.isEmpty && press.key != .space && state.host.focus !== box:
      state.host.focus = box
      return box.handle(.key(press), in: state)
    default:
      guard let order else { return .ignored }
      browser.sort(by: order)
    }
    return .redraw
  }

  private var question: String? {
    guard case .confirming(let path) = browser.stage else { return nil }
    return ReplaceCard.question(about: path)
  }

  private func menuWidth(in env: BlockEnvironment) -> Double {
    let widths = browser.request.filters.prefix(32).map { env.layout($0.name, .oneLine).size.width }
    return max(140, (widths.max() ?? 0).rounded(.up) + 56)
  }

  private func footHeight(in env: BlockEnvironment) -> Double {
    FileBrowserBlock.gap + env.fieldHeight.rounded(.up)
  }

  private func steer(by press: KeyPress, in state: BlockState) -> BlockReaction {
    guard browser.stage == .browsing else { return .ignored }
    if typeAhead.hold(press, needsRows: rows.wants(press), in: state) { return .redraw }
    switch press.key {
    case .tab where press.modifiers.isEmpty: return browser.complete() ? .redraw : .ignored
    case .return where press.modifiers.isEmpty && !typeAhead.isWaiting:
      return state.context.isDeliberate && browser.enterSteered() ? .redraw : .ignored
    default: return rows.steer(by: press, in: state)
    }
  }
}
