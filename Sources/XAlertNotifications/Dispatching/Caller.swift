import Synchronization
import XAlertCommand
import XAlertKit
import XAlertSupport

/// The `xalert notify` behind a notification. It hears once that its toast is placed, and once
/// how that has ended.
@MainActor
package final class Caller {
  package let request: ToastRequest
  /// Whether its process is stopped, which holds its toast back.
  var isStopped: Bool = false
  var wasShown: Bool = false
  /// What a command has made of the toast, which then only sees itself withdrawn.
  var verdict: AlertOutcome<ToastAnswer>?
  private(set) var isPlaced: Bool = false
  private var reply: (@MainActor (ToastReply) -> Void)?

  package init(_ request: ToastRequest, reply: @escaping @MainActor (ToastReply) -> Void) {
    (self.request, self.reply) = (request, reply)
  }

  /// Whether its toast must be listed while it is held back, for a script or a timer to end it.
  nonisolated var isFollowed: Bool {
    request.wait == .ending || request.options.id != nil || request.options.maxWait != nil
  }

  /// Whether its toast can take over the window of `other`'s.
  func fitsWindow(of other: Caller) -> Bool {
    let (own, theirs) = (request.options, other.request.options)
    return self === other
      || (own.id, own.level, own.settings) == (theirs.id, theirs.level, theirs.settings)
        && own.maxWait == nil && theirs.maxWait == nil
  }

  /// Runs `work`, which opens its toast. The warnings go to its command, if that still listens.
  func takingWarnings(_ work: () -> Void) {
    guard let reply, !isPlaced || request.wait == .ending else { return work() }
    let warnings = Mutex<[String]>([])
    let collect: @Sendable (String) -> Void = { text in warnings.withLock { $0.append(text) } }
    let usual = Output.warningHandler.withLock { $0 }
    Output.warningHandler.withLock { $0 = collect }
    work()
    Output.warningHandler.withLock { $0 = usual }
    for text in warnings.withLock({ $0 }) { reply(.warning(text)) }
  }

  func place(wasShown: Bool) {
    guard !isPlaced else { return }
    isPlaced = true
    reply?(.placed(wasShown: wasShown))
  }

  func finish(_ outcome: AlertOutcome<ToastAnswer>) {
    reply.take()?(.ended(verdict ?? outcome, wasShown: wasShown))
  }
}
