import Glibc
import XAlertSupport

/// What the threads of a program waited for, as strace saw it.
struct Trace {
  private struct Call {
    let thread: Substring
    let name: Substring
    /// Its arguments and its result.
    let text: Substring
    let start: Double
    let end: Double
  }

  private static let sleeps: [Substring] = ["nanosleep", "clock_nanosleep"]
  private static let polls: [Substring] = [
    "poll", "ppoll", "epoll_wait", "epoll_pwait", "epoll_pwait2", "select", "pselect6",
  ]
  private static let waits: [Substring] = sleeps + polls + ["futex"]

  private let calls: [Call]

  /// The start of a command that records the rest of it in `file`, with one line for each call.
  static func recorder(to file: String) -> [String] {
    // A question mark allows for a call that this processor lacks.
    let names = (waits + ["timerfd_settime", "write", "writev"]).map { "?" + $0 }
    return [
      "strace", "--follow-forks", "--seccomp-bpf", "-qq", "-ttt", "-T", "--string-limit=20000",
      "--status=successful,failed,unfinished,unavailable", "--signal=none",
      "--trace=" + names.joined(separator: ","), "--output=" + file,
    ]
  }

  init(_ bytes: [UInt8]) {
    calls = bytes.split(separator: UInt8(ascii: "\n")).compactMap { bytes in
      let line = String(decoding: bytes, as: UTF8.self)
      let words = line.split(separator: " ", maxSplits: 2)
      guard words.count == 3, let start = Double(words[1]) else { return nil }
      // A call that never returned has no length.
      let length = line.suffix(20).split(separator: "<").last.flatMap { Double($0.dropLast()) }
      return Call(
        thread: words[0], name: words[2].prefix { $0 != "(" }, text: words[2], start: start,
        end: start + (length ?? .infinity))
    }.sorted { $0.start < $1.start }
  }

  /// When the first picture was sent. On X11, the launcher is told with it, if it has set
  /// `DESKTOP_STARTUP_ID`. On Wayland, `WAYLAND_DEBUG` logs the making of a panel-sized buffer.
  var pictureTime: Double? {
    let writes = calls.filter { $0.name.hasPrefix("write") }
    let attach = writes.drop { !$0.text.prefix(200).contains(#/create_buffer\([^,]*, \d+, \d{3}/#) }
      .first { $0.text.prefix(200).contains(".attach(wl_buffer") }
    return (attach ?? writes.first { $0.text.contains("remove: ID=") })?.start
  }

  /// The timers that ran out before `limit` while the program was waiting for them: those of its
  /// main thread, and any other that found every thread idle.
  func awaitedTimers(before limit: Double) -> [Substring] {
    let main = calls.map(\.thread).min { Int($0) ?? 0 < Int($1) ?? 0 }
    let timeouts = calls.filter { $0.end < limit && hasTimedOut($0) }.filter {
      $0.thread == main || isIdle(at: ($0.start + 9 * $0.end) / 10)
    }
    let settings = calls.filter { $0.name == "timerfd_settime" }
    let alarms = settings.filter { call in
      guard let due = dueTime(of: call), due > call.end, due < limit else { return false }
      let timer = call.text.prefix { $0 != "," }
      return isIdle(at: due)
        && !settings.contains {
          $0.text.hasPrefix(timer + ",") && (call.end...due).contains($0.start)
        }
    }
    return (timeouts + alarms).map { $0.text.prefix(200) }
  }

  private func hasTimedOut(_ call: Call) -> Bool {
    guard Trace.polls.contains(call.name) else {
      return Trace.sleeps.contains(call.name) || call.text.suffix(80).contains("ETIMEDOUT")
    }
    let isGlance = call.text.contains(#/, 0(, NULL, 8)?\) += |\{tv_sec=0, tv_[nu]sec=0\}/#)
    return call.text.contains(#/\) += 0 /#) && !isGlance
  }

  private func isIdle(at time: Double) -> Bool {
    Dictionary(grouping: calls, by: \.thread).values.allSatisfy { calls in
      let isAlive = calls.contains { $0.start < time } && calls.contains { $0.end > time }
      return !isAlive
        || calls.contains { Trace.waits.contains($0.name) && $0.start < time && time < $0.end }
    }
  }

  /// By strace's clock, which is the wall's.
  private func dueTime(of setting: Call) -> Double? {
    guard let match = setting.text.firstMatch(of: #/it_value=\{tv_sec=(\d+), tv_nsec=(\d+)/#),
      let seconds = Double(match.1), let nanoseconds = Double(match.2)
    else { return nil }
    func now(_ clock: clockid_t) -> Double {
      var time = timespec()
      clock_gettime(clock, &time)
      return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }
    let isAbsolute = setting.text.contains("TFD_TIMER_ABSTIME")
    let origin = isAbsolute ? now(CLOCK_REALTIME) - now(CLOCK_MONOTONIC) : setting.start
    return origin + seconds + nanoseconds / 1e9
  }
}
