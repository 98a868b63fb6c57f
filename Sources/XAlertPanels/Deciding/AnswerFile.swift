import CXAlertGio
import Glibc
import XAlertCore
import XAlertSupport

/// The user's remembered answers: one private file, which is replaced whole. Anything wrong with it
/// counts as no answer.
package struct AnswerFile: Sendable {
  /// Times are whole seconds since 1970.
  package struct Entry {
    package let key: String
    package let kept: Int
    package let until: Int?
    /// The hash of the question and of the answer, so that damage to either means asking.
    let seal: String
    let answer: KeptAnswer

    func answers(_ question: String) -> Bool { seal == answer.seal(for: question) }
  }

  /// The answers under one key.
  struct Shelf: AnswerStore {
    /// With none it is the user's, wherever that is at the time.
    let given: AnswerFile?
    let key: String
    let lifetime: Duration?
    let isAnotherTools: Bool = false

    private var file: AnswerFile { given ?? AnswerFile(in: .user) }

    func answer(to question: () -> String) -> KeptAnswer? {
      let own = file.entries.filter { $0.key == key && $0.counts(for: lifetime) }
      guard !own.isEmpty, case let question = question() else { return nil }
      return own.last { $0.answers(question) }?.answer
    }

    func keep(_ answer: KeptAnswer, to question: () -> String) throws(AlertError) {
      let (now, question) = (Duration.wallTime, question())
      let entry = Entry(
        key: key, kept: Int(now.inSeconds),
        until: lifetime.map {
          Int(AlertDeadline.after($0).wallTime(from: now).inSeconds.rounded(.up))
        },
        seal: answer.seal(for: question), answer: answer)
      try file.change { $0.filter { $0.key != key || !$0.answers(question) } + [entry] }
    }
  }

  private static let version: Int = 1
  /// Beyond either, the oldest answers go.
  private static let entryLimit: Int = 1000
  private static let sizeLimit: Int = 2 << 20

  private let folder: SystemText?

  package init(in environment: Environment) {
    folder = environment.stateFolder?.appending("/xalert")
  }

  /// Those that still count, the oldest first.
  package var entries: [Entry] {
    guard let json, json["version"]?.integer == AnswerFile.version else { return [] }
    return json["answers"]?.array?.compactMap(Entry.init).filter { $0.counts(for: nil) } ?? []
  }

  package func forget(_ key: String) throws(AlertError) {
    guard entries.contains(where: { $0.key == key }) else { return }
    try change { $0.filter { $0.key != key } }
  }

  package func forgetAll() throws(AlertError) {
    guard let path, Files.exists(path) else { return }
    try locking { () throws(AlertError) in
      guard unlink(path.cString) == 0 || errno == ENOENT else { throw failure(systemError) }
    }
  }

  private var path: SystemText? { folder?.appending("/remembered.json") }

  /// A file that someone else could have written says nothing of what the user agreed to.
  private var json: JSON? {
    var file = stat()
    guard let path, stat(path.cString, &file) == 0, file.st_mode & S_IFMT == S_IFREG,
      file.st_uid == geteuid(), file.st_mode & 0o022 == 0,
      let text = try? Files.readText(path, limit: 2 * AnswerFile.sizeLimit)
    else { return nil }
    return try? JSONParser.parse(text)
  }

  private func change(_ edit: ([Entry]) -> [Entry]) throws(AlertError) {
    guard let path else {
      throw refusal("there is no folder to remember answers in; set HOME or XDG_STATE_HOME")
    }
    try locking { () throws(AlertError) in
      guard json?["version"]?.integer ?? 0 <= AnswerFile.version else {
        throw refusal("'\(path)' is from a later xalert; upgrade, or run 'xalert forget --all'")
      }
      var all = edit(entries).suffix(AnswerFile.entryLimit).map(\.json.text)[...]
      var size = all.reduce(0) { $0 + $1.utf8.count }
      while size > AnswerFile.sizeLimit, all.count > 1 { size -= all.removeFirst().utf8.count }
      let text =
        #"{"version":\#(AnswerFile.version),"answers":["# + "\n" + all.joined(separator: ",\n")
        + "\n]}\n"
      do throws(Files.ReplaceError) {
        try Files.replace(path, with: Array(text.utf8), isPrivate: true)
      } catch {
        guard case .failed(let cause) = error else { throw failure("it is no regular file") }
        throw failure(cause)
      }
    }
  }

  /// Without the lock, a process that keeps one answer could bring back another that was forgotten.
  private func locking(_ body: () throws(AlertError) -> Void) throws(AlertError) {
    guard let folder else { return }
    g_mkdir_with_parents(folder.cString, 0o700)
    let descriptor = open(folder.cString, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure(systemError) }
    defer { close(descriptor) }
    // A process that is stopped while it has the lock must not hold up an answer for good.
    for _ in 0..<1000 {
      guard flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else {
        return try body()
      }
      usleep(10_000)
    }
    throw failure("another process holds its folder's lock")
  }

  private func failure(_ cause: String) -> AlertError {
    refusal("cannot change the remembered answers in '\(path ?? "")': \(cause); check that folder")
  }
}

extension AnswerFile.Entry {
  fileprivate init?(_ json: JSON) {
    let times = 0...253_000_000_000
    guard let key = json["key"]?.string, let seal = json["hash"]?.string,
      let kept = json["kept"]?.integer, times.contains(kept), let button = json["button"]?.integer,
      let fields = json["fields"]?.array, let end = json["until"],
      end == .null || end.integer.map(times.contains) == true
    else { return nil }
    var answer = KeptAnswer(button: button)
    (answer.isChecked, answer.fields) = (json["checked"]?.bool, fields)
    self.init(key: key, kept: kept, until: end.integer, seal: seal, answer: answer)
  }

  fileprivate var json: JSON {
    JSON([
      "key": .string(key), "hash": .string(seal), "kept": .integer(kept),
      "until": until.map(JSON.integer) ?? .null, "button": .integer(answer.button),
      "checked": answer.isChecked.map(JSON.bool), "fields": .array(answer.fields),
    ])
  }

  /// The shorter of its own time and `lifetime` applies. A clock that is set back prolongs neither.
  fileprivate func counts(for lifetime: Duration?) -> Bool {
    let now = Duration.wallTime.inSeconds
    let ends = [until.map(Double.init), lifetime.map { Double(kept + 1) + $0.inSeconds }]
    return ends.compactMap { $0 }.allSatisfy { Double(kept) <= now && now < $0 }
  }
}
