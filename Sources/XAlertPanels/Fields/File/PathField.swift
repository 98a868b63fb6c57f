import XAlertCore
import XAlertSupport

extension AlertField {
  /// A field for the path that `request` asks for. It starts on the request's `start`.
  package static func path(
    _ id: String, label: String, _ request: FileRequest, placeholder: String, isRequired: Bool,
    files: @escaping @MainActor @Sendable () -> any FileSystem
  ) -> AlertField {
    let kind = PathKind(request: request, placeholder: placeholder, files: files)
    return AlertField(id: id, label: label, isRequired: isRequired, kind: kind)
  }
}

struct PathKind: FieldKind {
  var request: FileRequest
  var placeholder: String
  var files: @MainActor @Sendable () -> any FileSystem

  var wording: [String] {
    [
      "\(request.mode) \(request.filters.map { [$0.name] + $0.patterns })",
      request.start?.scriptName ?? "",
      placeholder,
    ]
  }

  func validate() throws(AlertError) {
    try Alert.checkLength(of: [request.start?.text ?? "", placeholder])
  }
  func makeField(id: String) -> Field { PathField(self, id: id) }
}

/// A path box that completes with Tab, and a button that puts a picker in the form's place.
final class PathField: PathBox {
  /// If set, it gets what the picker answers with, which may then be several files.
  var onPick: (([String]) -> Void)?
  private let browse: ToolButton
  private let files: any FileSystem
  private var kind: PathKind
  private var reading: FileWork = FileWork()
  /// Whether the text has been edited since the focus came, so that Tab may complete it.
  private var isTyping: Bool = false
  /// Whether a Tab is waiting for its folder.
  private var isCompleting: Bool = false

  init(_ kind: PathKind, id: String) {
    (self.kind, files, browse) = (kind, kind.files(), ToolButton(.browse, id: id + "-browse"))
    super.init(id: id)
    onText = { [unowned self] _ in
      reading.cancel()
      (isTyping, isCompleting) = (true, false)
    }
    intercept = { [unowned self] press, state in
      press.isPlain(.tab) && complete(in: state) ? .redraw : .ignored
    }
    browse.action = { [unowned self] in openPicker(in: $0) }
  }

  override func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? PathKind else { return false }
    kind = new
    if !isEdited { show(SystemText(new.request.start?.text ?? "")) }
    take(TextKind(placeholder: new.placeholder), label: model.label)
    return true
  }

  override var value: FieldValue? { .text(isFilled ? absoluteText(of: path) : "") }
  override var fault: String? {
    guard isFilled, case let whole = absolute(typed), !whole.isText else { return nil }
    return FileVerdict.notText(whole)
  }
  override func wipe() { reading.cancel() }

  override var parts: [Block] { [self, browse] }

  /// It keeps only the box as its own frame.
  override func arrange(in env: BlockEnvironment) {
    let width = min(browse.preferredWidth(standard: 0, in: env), (frame.width / 2).rounded())
    browse.frame = env.mirrored(frame.trailing(width), in: frame)
    frame = env.mirrored(frame.trimmed(trailing: width + 8), in: frame)
  }

  override func draw(with pen: Pen) {
    super.draw(with: pen)
    browse.draw(with: pen)
  }

  private var typed: SystemText { files.expanding(path) }

  /// A name stays as it was typed, since one that the locale lacks would not decode to itself.
  func absoluteText(of written: some SystemTextConvertible) -> String {
    let path = written.systemText
    let given = Set(path.text.unicodeScalars.split(separator: "/").map { SystemText(String($0)) })
    let names = absolute(files.expanding(path)).split(at: "/").map { name in
      given.firstIndex(of: name).map { given[$0] } ?? name
    }
    return "/" + names.map(\.text).joined(separator: "/")
  }

  private func absolute(_ path: SystemText) -> SystemText {
    files.resolve(path, from: files.workingFolder)
  }

  /// Returns whether Tab has a use here. A second one moves on, since the folder may never come.
  private func complete(in state: BlockState) -> Bool {
    let (head, leaf) = typed.headAndLeaf
    let work = FileWork.renew(&reading)
    guard isTyping, !isCompleting, !leaf.isEmpty else {
      (isTyping, isCompleting) = (false, false)
      return false
    }
    isCompleting = true
    files.read(absolute(head), work) { [weak self, weak host = state.host] news in
      work.cancel()
      self?.finishCompleting(head, leaf, with: news)
      host?.onLateChange()
    }
    return isTyping
  }

  private func finishCompleting(_ head: SystemText, _ leaf: SystemText, with news: FolderNews) {
    var list = FileList(FileList.View(mode: kind.request.mode, showsHidden: true))
    if case .entries(let entries) = news { list.replace(entries.filter(\.rawName.isText)) }
    let completion = Completion(of: leaf.text, in: list)
    if case .longer(let name) = completion { show(FilePath.literal(head.appending(name))) }
    // With no list to show the choices, a Tab that adds nothing is better spent on moving on.
    (isTyping, isCompleting) = (completion != .nothing && completion != .ambiguous, false)
  }

  private func openPicker(in state: BlockState) {
    var request = kind.request
    (request.title, request.start) = (label, isFilled ? path : nil)
    (request.needsText, request.allowsSeveral) = (true, onPick != nil && request.mode == .open)
    let picker = try? FilePicker.panel(request, in: request.alert, files: files) {
      [weak self] paths in
      if let onPick = self?.onPick { return onPick(paths.map(\.text)) }
      self?.show(paths[0])
      self?.isEdited = true
      self?.isTyping = false
    }
    guard let picker else { return }
    state.host.focus = self
    state.host.openSheet(picker, in: state.context)
  }
}
