import Dispatch
import Glibc
import XAlertKit
import XAlertSupport

/// Plays one sound at a time. Nothing waits for the sound server, which may be slow to answer.
@MainActor
final class SoundPlayer {
  /// A burst of one sound plays it once in this time.
  private static let pause: Duration = .milliseconds(100)
  /// How many may wait for a sound server that is stuck.
  private static let backlogLimit: Int = 4

  private lazy var queue: DispatchQueue = DispatchQueue(label: "xalert.sound")
  private let canberra: Canberra = Canberra()
  private var last: (sound: Notification.Sound, time: Duration)?
  private var backlog: Int = 0
  private var lastFailure: String?

  func play(_ sound: Notification.Sound) {
    let now = DispatchClock.main.now
    if let last, last.sound == sound, now - last.time < SoundPlayer.pause { return }
    guard backlog < SoundPlayer.backlogLimit else { return }
    (last, backlog) = ((sound, now), backlog + 1)
    queue.async { [canberra] in
      let failure = canberra.play(sound)
      DispatchQueue.main.async { self.didStart(sound, failure: failure) }
    }
  }

  private func didStart(_ sound: Notification.Sound, failure: String?) {
    backlog -= 1
    if let failure, failure != lastFailure { DaemonError.silent(sound, cause: failure).warn() }
    lastFailure = failure
  }
}

/// libcanberra, which is opened for the first sound. Only the player's queue uses it.
private final class Canberra: @unchecked Sendable {
  private typealias Handle = OpaquePointer
  private typealias Text = UnsafePointer<CChar>
  private typealias Create = @convention(c) (UnsafeMutablePointer<Handle?>) -> Int32
  private typealias Destroy = @convention(c) (Handle?) -> Int32

  private lazy var library: SharedObject = SharedObject(
    "libcanberra.so.0", with: "ca_context_play_full")
  private var context: Handle?

  /// Starts `sound` in place of the one before. Returns why it could not.
  func play(_ sound: Notification.Sound) -> String? {
    guard let createContext: Create = find("context_create"),
      let createList: Create = find("proplist_create"),
      let set: @convention(c) (Handle?, Text, Text) -> Int32 = find("proplist_sets"),
      let play: @convention(c) (Handle?, UInt32, Handle?, Handle?, Handle?) -> Int32 = find(
        "context_play_full")
    else { return "libcanberra is not installed" }
    let cancel: (@convention(c) (Handle?, UInt32) -> Int32)? = find("context_cancel")
    let describe: (@convention(c) (Int32) -> Text?)? = find("strerror")
    var list: Handle?
    _ = createList(&list)
    defer { _ = (find("proplist_destroy") as Destroy?)?(list) }
    _ = set(list, "application.name", Daemon.name)
    switch sound {
    case .named(let name): _ = set(list, "event.id", name)
    case .file(let path): _ = set(list, "media.filename", SystemText(reference: path).cString)
    }
    _ = context == nil ? createContext(&context) : cancel?(context, 1)
    let status = play(context, 1, list, nil, nil)
    guard status != 0 else { return nil }
    // The sound server may have restarted, and the next sound should find the new one.
    _ = (find("context_destroy") as Destroy?)?(context)
    context = nil
    return describe?(status).map { String(cString: $0).lowercased() } ?? "error \(status)"
  }

  private func find<Function>(_ name: String) -> Function? { library.find("ca_" + name) }
}
