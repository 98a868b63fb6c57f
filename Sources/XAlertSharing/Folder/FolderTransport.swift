import XAlertCore
import XAlertSupport

/// Carries tickets and requests in files beside a Wayland compositor's socket. A file counts only
/// while its process holds its ``Bell``, so one that is killed leaves nothing that matters.
@MainActor
package final class FolderTransport: SharingTransport {
  /// One ticket in a process's file.
  private struct Line: Equatable {
    /// When it was made, on the machine's monotonic clock.
    let birth: Int
    var text: String
    var isSkipped: Bool = false
  }

  package var onChange: (@MainActor ([StoredTicket]) -> Void)?
  package var onRequest: (@MainActor (String) -> String?)?

  private let folder: SharedFolder
  private let bell: Bell
  private let compositor: CompositorSocket?
  private let clock: DispatchClock = .main
  private var own: [Int: Line] = [:]
  private var isUnwritten: Bool = false
  private var isFollowing: Bool = false
  private var hasWarned: Bool = false
  private var settling: AlertTimer?
  /// The followed processes that have tickets, by address.
  private var others: [Int: (pull: BellPull, lines: [Int: Line])] = [:]
  private var askers: [Int: @MainActor (String) -> Void] = [:]
  private var lastRequest: Int = 0

  /// Joins the queue of the compositor that listens at `socket`.
  /// A process with no display of its own learns of a loss through `compositor`.
  package init(beside socket: String, endingWith compositor: CompositorSocket? = nil)
    throws(AlertError)
  {
    self.compositor = compositor
    folder = try SharedFolder(beside: socket)
    bell = try Bell(in: folder)
    compositor?.watchForLoss()
    bell.onRing = { [weak self] in self?.hear(from: $0) }
  }

  isolated deinit {
    settling?.cancel()
    (own, isUnwritten) = ([:], isUnwritten || !own.isEmpty)
    flush()
    for file in folder.files where file.address == address { folder.remove(file) }
  }

  package var address: Int { bell.address }
  package var path: String { folder.path }

  package func store(_ text: String?, as serial: Int) {
    own[serial] = text.map { Line(birth: own[serial]?.birth ?? now, text: $0) }
    isUnwritten = true
    settleSoon()
  }

  /// We say that we follow before we read, and others write before they look who follows, so no
  /// change falls between the two.
  package func scan() -> [StoredTicket] {
    flush()
    if !isFollowing { write("", to: SharedFile(address, .following)) }
    isFollowing = true
    settleSoon()
    let (changes, first) = (read(nil, among: folder.files), own.values.map(\.birth).min() ?? .max)
    return changes.filter { $0.text == nil }
      + others.flatMap { address, other in
        other.lines.map { ticket($0, of: address, $1, isEarlier: $1.birth < first) }
      }
  }

  package func stopFollowing() {
    if isFollowing { folder.remove(SharedFile(address, .following)) }
    (isFollowing, others) = (false, [:])
  }

  package func markSkipped(_ key: UInt) {
    let (owner, serial) = (Int(key >> 32), Int(UInt32(truncatingIfNeeded: key)))
    write("", to: SharedFile(owner, .skipped(serial: serial)))
    others[owner]?.lines[serial]?.isSkipped = true
    announce(about: owner)
  }

  package func ask(_ address: Int, _ request: String, reply: @escaping @MainActor (String) -> Void)
    -> AlertTimer
  {
    lastRequest += 1
    let number = lastRequest
    let file = SharedFile(self.address, .request(number: number, to: address))
    askers[number] = reply
    write(request, to: file)
    pull(of: address)?.ring(about: self.address)
    return AlertTimer { [self] in
      askers[number] = nil
      folder.remove(file)
    }
  }

  package func present(among addresses: [Int]) -> [Int] {
    addresses.filter { BellPull(of: $0, in: folder) != nil }
  }

  package func flush() {
    guard exchange(&isUnwritten, with: false) else { return }
    let file = SharedFile(address, .tickets)
    let text = own.map { "\($0) \($1.birth) \($1.text)\n" }.joined()
    // Old tickets that cannot be replaced would hold the others up.
    if own.isEmpty || !write(text, to: file) { folder.remove(file) }
    announce(about: address)
  }

  package func checkAlive() throws(AlertError) { try compositor?.checkAlive() }

  /// Makes its tickets void for the others, from any thread and for good.
  package func makeHangUp() -> HangUp { { [bell] in bell.silence() } }

  private var now: Int { Int(clock.now / .microseconds(1)) }

  /// An alert that the others cannot see is better than none, so a full disk is only a warning.
  @discardableResult
  private func write(_ text: String, to file: SharedFile) -> Bool {
    do {
      try folder.write(text, to: file, by: address)
      return true
    } catch {
      if !hasWarned { Output.warn(error) }
      hasWarned = true
      return false
    }
  }

  private func pull(of other: Int) -> BellPull? {
    others[other]?.pull ?? BellPull(of: other, in: folder)
  }

  private func announce(about owner: Int) {
    for file in folder.files where file.kind == .following && file.address != address {
      pull(of: file.address)?.ring(about: owner)
    }
  }

  private func settleSoon() {
    guard settling == nil else { return }
    settling = clock.schedule(after: .zero) { [weak self] in
      self?.settling = nil
      self?.flush()
      self?.onChange?([])
    }
  }

  /// Replies come first: a process may answer and then end, and its answer still counts.
  private func hear(from callers: Set<Int>?) {
    folder.files.forEach(take)
    onChange?(isFollowing ? read(callers, among: folder.files) : [])
  }

  private func take(_ file: SharedFile) {
    switch file.kind {
    case .skipped where file.address == address:
      // Seeing the mark proves that we are awake.
      folder.remove(file)
      announce(about: address)
    case .reply(let number) where file.address == address:
      folder.read(file).map { askers[number]?($0) }
      folder.remove(file)
    case .request(let number, to: address):
      let request = folder.read(file)
      folder.remove(file)
      guard let asker = BellPull(of: file.address, in: folder),
        let reply = request.flatMap({ onRequest?($0) })
      else { return }
      flush()
      write(reply, to: SharedFile(file.address, .reply(number: number)))
      asker.ring(about: address)
    default: break
    }
  }

  /// Reads the tickets of these processes, or of all, and gives those that have changed.
  private func read(_ addresses: Set<Int>?, among files: [SharedFile]) -> [StoredTicket] {
    let filed = Dictionary(grouping: files, by: \.address)
    return (addresses ?? Set(filed.keys).union(others.keys)).subtracting([address]).flatMap {
      read($0, files: filed[$0] ?? [])
    }
  }

  private func read(_ owner: Int, files: [SharedFile]) -> [StoredTicket] {
    let old = others[owner]
    var lines: [Int: Line] = [:]
    if let pull = pull(of: owner), pull.isAlive {
      lines = FolderTransport.lines(in: folder.read(SharedFile(owner, .tickets)) ?? "")
      for case .skipped(let serial) in files.map(\.kind) { lines[serial]?.isSkipped = true }
      if old == nil, !lines.isEmpty { pull.onDeath { [weak self] in self?.hear(from: [owner]) } }
      others[owner] = lines.isEmpty ? nil : (pull, lines)
    } else {
      others[owner] = nil
      for file in files { folder.remove(file) }
    }
    return Set(lines.keys).union((old?.lines ?? [:]).keys).filter { lines[$0] != old?.lines[$0] }
      .map { ticket($0, of: owner, lines[$0]) }
  }

  private func ticket(_ serial: Int, of owner: Int, _ line: Line?, isEarlier: Bool = false)
    -> StoredTicket
  {
    StoredTicket(
      key: UInt(owner) << 32 | UInt(serial), text: line?.text, isSkipped: line?.isSkipped ?? false,
      isEarlier: isEarlier)
  }

  private static func lines(in text: String) -> [Int: Line] {
    var lines: [Int: Line] = [:]
    for line in text.utf8.split(separator: UInt8(ascii: "\n")) {
      let parts = line.split(separator: UInt8(ascii: " "), maxSplits: 2).map(Substring.init)
      guard parts.count == 3, let serial = UInt32(parts[0]), let birth = Int(parts[1]) else {
        continue
      }
      lines[Int(serial)] = Line(birth: birth, text: String(parts[2]))
    }
    return lines
  }
}
