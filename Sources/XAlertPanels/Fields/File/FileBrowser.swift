import XAlertSupport

/// A picker's state and what the user can do to it. It knows nothing of how it is drawn.
@MainActor
final class FileBrowser {
  /// What the panel's buttons are about.
  enum Stage: Equatable {
    case browsing
    /// The box takes a new folder's name, and then gets back what it held.
    case naming(restoring: SystemText)
    case confirming(path: SystemText)
  }

  /// Where the text in the box came from.
  enum Origin {
    /// A name to save under that the user did not type. It filters nothing.
    case suggested
    /// Part of a name is enough.
    case typed
    /// A paste or a script, which means just what it says.
    case given
  }

  let request: FileRequest
  let files: any FileSystem
  /// Called after each change, also one that no event brought about.
  var onChange: () -> Void = {}
  private(set) var stage: Stage = .browsing
  /// The folder that a relative path starts from.
  private(set) var base: SystemText
  /// The folder in the list: `base`, or the one that a path in the box leads into.
  private(set) var folder: SystemText
  private(set) var list: FileList
  /// What the box holds, with the bytes of any name that was put there.
  private(set) var typed: SystemText = ""
  private(set) var origin: Origin = .suggested
  private(set) var places: [FilePlace] = []
  private(set) var isReading: Bool = true
  private(set) var isChecking: Bool = false
  /// Whether the user, and not a guess, has put the cursor where it is.
  private(set) var isSteered: Bool = false
  private(set) var answer: [SystemText]?
  private var offersEnding: Bool = false
  private var complaint: String?
  private var readingFault: String?
  /// The name in the path that saving started on.
  private var suggestion: SystemText = ""
  private var history: [SystemText] = []
  /// How folders were sorted before the recent files, which start with the newest, were shown.
  private var usualOrder: (FileList.Order, isReversed: Bool)?
  /// What to do once the folder has been read: go to a name, or complete one.
  private var wantedName: SystemText?
  private(set) var wantsCompletion: Bool = false
  private var reading: FileWork = FileWork()
  private var checking: FileWork = FileWork()
  private let placing: FileWork = FileWork()

  init(_ request: FileRequest, files: any FileSystem) {
    (self.request, self.files) = (request, files)
    (base, folder) = (files.workingFolder, files.workingFolder)
    list = FileList(FileList.View(mode: request.mode, filter: request.filters.first))
  }

  var text: String { typed.text }
  var problem: String? { complaint ?? readingFault }
  var isNaming: Bool { if case .naming = stage { true } else { false } }
  var showsRecent: Bool { folder == FilePlace.recent }
  var canGoBack: Bool { !history.isEmpty }
  /// Whether the cursor will go to a file by itself, once the folder has been read.
  var awaitsName: Bool { isReading && (wantedName != nil || wantsCompletion) }

  /// Whether part of a name is enough to put the cursor on it.
  var guesses: Bool {
    origin == .typed && files.expanding(typed).headAndLeaf.head.isEmpty && request.mode != .save
      && !request.makesFolder
  }

  /// Whether the main button has something to act on.
  var hasTarget: Bool {
    if stage != .browsing || list.tickCount > 0 || list.cursor != nil || awaitsName { return true }
    guard !text.allSatisfy(\.isWhitespace) else { return text.isEmpty && request.mode == .folder }
    let mayBeNew = (request.mode == .save || request.makesFolder) && !list.query.hasPrefix("*")
    return !showsRecent && (!list.isPattern || mayBeNew || origin != .typed || isReading)
  }

  func path(of entry: FileEntry) -> SystemText {
    entry.isRecent ? entry.rawName : FilePath.join(folder, entry.rawName)
  }

  /// The filter's extension, which the box shows after a new name that is being typed without one.
  var ending: String { offersEnding && origin == .typed ? missingEnding : "" }

  /// The same, however the user has put the name there.
  var missingEnding: String {
    guard request.mode == .save, origin != .suggested, !isNaming,
      case let leaf = files.expanding(typed).headAndLeaf.leaf.text, !leaf.contains("."),
      !leaf.allSatisfy(\.isWhitespace),
      list.place(of: leaf) == nil
    else { return "" }
    return list.view.filter?.ending(for: leaf) ?? ""
  }

  /// What a folder is called.
  func title(of path: SystemText) -> String {
    switch path {
    case "/": FilePhrase.computer.text()
    case files.home: FilePhrase.home.text()
    case FilePlace.recent: FilePhrase.recent.text()
    default: FilePath.name(of: path)
    }
  }

  func start() {
    show([])
    files.findPlaces(placing) { [weak self] in self?.show($0) }
    if request.mode == .save { typed = FilePath.literal(SystemText(request.name ?? "")) }
    let given = files.expanding(request.start ?? "")
    let path = files.resolve(given, from: base)
    (base, folder) = (path, path)
    files.inspect([path], FileWork.renew(&reading)) { [weak self] facts in
      self?.begin(at: path, facts[0], wantsFolder: given.headAndLeaf.leaf.isEmpty)
    }
  }

  func stop() { for work in [reading, checking, placing] { work.cancel() } }

  // MARK: Going places

  /// Shows a folder. A name to save under comes along.
  func go(to path: SystemText, selecting name: SystemText? = nil) {
    change {
      back()
      if case let last = showsRecent ? folder : base, path != last {
        history = history.suffix(99) + [last]
      }
      (typed, origin, isSteered) = (nameToKeep, .suggested, name != nil)
      if path != FilePlace.recent { base = path }
      read(path, selecting: name)
    }
  }

  func goUp() {
    guard folder != "/", !showsRecent else { return }
    // In these modes the cursor on a folder would change what the main button does.
    let name = request.mode == .open ? folder.headAndLeaf.leaf : nil
    go(to: FilePath.parent(of: folder), selecting: name)
  }

  func goBack() {
    guard let last = history.last else { return }
    let rest = history.dropLast()
    go(to: last)
    history = Array(rest)
  }

  /// Returns whether the cursor is on a folder.
  @discardableResult
  func enterCurrent() -> Bool {
    guard let entry = list.current, entry.isFolder else { return false }
    // What was typed to find the folder is no name to save under.
    if origin != .suggested, entry.offset(of: SearchText.fold(list.query)) == 0 { typed = "" }
    go(to: path(of: entry))
    return true
  }

  /// The same, if the user has put it there and ticked nothing.
  func enterSteered() -> Bool { isSteered && list.tickCount == 0 && enterCurrent() }

  func reload() { change { fetch() } }
  func adjust(_ edit: (inout FileList.View) -> Void) { change { edit(&list.view) } }

  /// Sorts by `order`, or the other way round if it does already.
  func sort(by order: FileList.Order) {
    adjust { ($0.isReversed, $0.order) = ($0.order == order && !$0.isReversed, order) }
  }

  // MARK: Choosing

  func clearTicks() { list.clearMarks() }

  func put(_ new: SystemText, origin: Origin, offersEnding: Bool = false) {
    change {
      if case .confirming = stage { stage = .browsing }
      typed = new
      guard !isNaming else { return }
      (self.origin, isSteered, wantedName) = (origin, false, nil)
      self.offersEnding = offersEnding
      let head = files.expanding(new).headAndLeaf.head
      let path = showsRecent && head.isEmpty ? folder : files.resolve(head, from: base)
      if path == folder { followText() } else { read(path) }
    }
  }

  /// Returns whether Tab has a use here, and so should not move the focus.
  func complete() -> Bool {
    let (head, leaf) = files.expanding(typed).headAndLeaf
    guard stage == .browsing, origin != .suggested, !leaf.isEmpty else { return false }
    guard !isReading else {
      // A second Tab moves on, since the folder may never come.
      wantsCompletion.toggle()
      return wantsCompletion
    }
    var completion = showsRecent ? .nothing : Completion(of: leaf.text, in: list)
    if let entry = list.current, isSteered || completion == .nothing,
      entry.isFolder || entry.name != leaf.text
    {
      completion = .longer(entry.rawName.appending(entry.isFolder ? "/" : ""))
    }
    if leaf == ".." { completion = .longer("../") }
    if case .longer(let name) = completion {
      put(FilePath.literal(head.appending(name)), origin: .typed)
    }
    return completion != .nothing
  }

  /// Moves the cursor or the marks.
  func steer(_ edit: (inout FileList) -> Void) {
    change {
      edit(&list)
      (isSteered, wantedName) = (true, nil)
      guard request.mode == .save, let entry = list.current, !entry.isFolder else { return }
      (base, typed, origin) = (folder, FilePath.literal(entry.rawName), .suggested)
    }
  }

  /// Chooses the rows with these names. Returns false, and changes nothing, if that cannot be.
  func pick(_ names: [String]) -> Bool {
    var picked = list
    picked.clearMarks()
    picked.narrow(to: "")
    guard stage == .browsing, let places = picked.places(named: names), let first = places.min(),
      places.count == 1 || (request.takesSeveral && places.allSatisfy(picked.canMark))
    else { return false }
    picked.move(to: first)
    if request.takesSeveral { for place in places { picked.toggle(place) } }
    (base, typed, origin) = (showsRecent ? base : folder, nameToKeep, .suggested)
    steer { $0 = picked }
    return true
  }

  // MARK: Buttons

  func startNaming() {
    guard stage == .browsing, request.mode != .open else { return }
    change { (stage, typed) = (.naming(restoring: typed), "") }
  }

  /// Withdraws the question about a new folder or about replacing.
  func back() {
    change {
      if case .naming(let old) = stage { typed = old }
      stage = .browsing
    }
  }

  /// The paths that the main button would take: the chosen rows, or else what was typed.
  var target: [SystemText] {
    let chosen = list.otherTicks + list.chosen.map(path)
    return chosen.isEmpty ? [files.resolve(shownPath, from: base)] : chosen
  }

  /// Does what the main button says.
  func submit() {
    switch stage {
    case .confirming(let path): change { answer = [path] }
    case .naming: makeNamedFolder()
    case .browsing:
      if request.mode != .folder, list.tickCount == 0, enterCurrent() { return }
      let given = files.expanding(typed)
      if list.tickCount > 0 || list.current != nil { return check(target) }
      guard !given.text.allSatisfy(\.isWhitespace) || (given.isEmpty && request.mode == .folder)
      else { return complain((request.mode == .open ? FilePhrase.chooseFile : .enterName).text()) }
      check(target, wantsFolder: given.headAndLeaf.leaf.isEmpty)
    }
  }

  /// What stays in the box when the list takes over: a name to save under, without its folder.
  private var nameToKeep: SystemText {
    request.mode == .save ? FilePath.literal(shownPath.headAndLeaf.leaf) : ""
  }

  private var shownPath: SystemText { files.expanding(typed).appending(ending) }

  private func complain(_ text: String) { change { complaint = text } }

  /// Anything that the user does drops the last complaint, and an answer that is still on its way.
  private func change(_ body: () -> Void) {
    checking.cancel()
    (complaint, isChecking, wantsCompletion, answer) = (nil, false, false, nil)
    body()
    onChange()
  }

  private func check(_ paths: [SystemText], wantsFolder: Bool = false) {
    change { isChecking = true }
    files.inspect(paths, FileWork.renew(&checking)) { [weak self, request] facts in
      self?.follow(FileVerdict(paths, facts, wantsFolder: wantsFolder, for: request))
    }
  }

  private func follow(_ verdict: FileVerdict) {
    change {
      switch verdict {
      case .accept(let paths): answer = paths
      case .askToReplace(let path): stage = .confirming(path: path)
      case .makeFolder(let path):
        makeFolder(path) { browser in browser.change { browser.answer = [path] } }
      case .enter(let path):
        typed =
          request.mode == .save ? FilePath.literal(request.name?.systemText ?? suggestion) : ""
        go(to: path)
      case .refuse(let reason):
        // A file that has vanished leaves the list.
        if !isReading { fetch() }
        complaint = reason
      }
    }
  }

  private func makeNamedFolder() {
    guard !text.allSatisfy(\.isWhitespace) else { return complain(FilePhrase.enterName.text()) }
    let path = files.resolve(typed, from: folder)
    makeFolder(path) { $0.go(to: path) }
  }

  private func makeFolder(_ path: SystemText, then next: @escaping @MainActor (FileBrowser) -> Void)
  {
    change { isChecking = true }
    files.makeFolder(path, FileWork.renew(&checking)) { [weak self] cause in
      guard let self else { return }
      guard let cause else { return next(self) }
      complain(
        FilePhrase.cannotCreate.text(FilePath.name(of: path), CausePhrase.translating(cause)))
    }
  }

  // MARK: Reading

  private func begin(at path: SystemText, _ facts: PathFacts, wantsFolder: Bool) {
    let (parent, name) = (FilePath.parent(of: path), path.headAndLeaf.leaf)
    let isName =
      request.mode == .save
      ? facts != .folder && !wantsFolder : request.makesFolder && facts == .absent
    if isName { suggestion = name }
    if isName, text.isEmpty { typed = FilePath.literal(name) }
    base = facts == .folder ? path : facts == .absentFolder ? files.workingFolder : parent
    let head = files.expanding(typed).headAndLeaf.head
    read(
      files.resolve(head, from: base),
      selecting: facts == .file && request.mode == .open && text.isEmpty ? name : nil)
    complaint = isName && facts == .absent ? nil : facts.complaint(about: path)
    onChange()
  }

  private func read(_ path: SystemText, selecting name: SystemText? = nil) {
    let ticks = list.tickCount > 0 ? target : []
    var view = list.view
    if let usual = usualOrder.take() { (view.order, view.isReversed) = usual }
    if path == FilePlace.recent {
      (usualOrder, view.order, view.isReversed) = ((view.order, view.isReversed), .modified, false)
    }
    (folder, list, isReading, wantedName) = (path, FileList(view, keeping: ticks), true, name)
    readingFault = nil
    fetch()
  }

  private func fetch() {
    files.read(folder, FileWork.renew(&reading)) { [weak self] in self?.take($0) }
  }

  private func take(_ news: FolderNews) {
    let (isFirst, query) = (isReading, list.query)
    (isReading, readingFault) = (false, nil)
    switch news {
    case .entries(let entries):
      list.replace(entries)
      list.claimTicks(in: folder)
    case .failed(let cause):
      list = FileList(list.view, keeping: list.tickCount > 0 ? target : [])
      list.narrow(to: query)
      readingFault = PathFacts.refused(cause: cause).complaint(about: folder)
    }
    if isFirst { followText() }
    if let name = wantedName { list.move(to: list.place(of: name)) }
    wantedName = nil
    if wantsCompletion { _ = complete() }
    wantsCompletion = false
    onChange()
  }

  private func followText() {
    let leaf = files.expanding(typed).headAndLeaf.leaf
    list.narrow(to: origin == .suggested || isNaming ? "" : leaf.text)
    guard !list.query.isEmpty, leaf != ".", leaf != ".." else { return }
    if guesses { return list.guess() }
    // Saving under a name that only looks like another must not replace that one.
    let place = list.place(of: leaf)
    list.move(to: place.flatMap { request.mode == .save && list[$0].rawName != leaf ? nil : $0 })
  }

  private func show(_ found: [FilePlace]) {
    places = FilePlace.all(around: found, home: files.home, mode: request.mode)
    onChange()
  }
}
