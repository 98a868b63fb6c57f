import XAlertCore

/// What carries tickets and requests between the processes of one desktop. It moves text, and
/// knows nothing of what that says. `docs/ticket-protocol.md` describes the two that there are.
@MainActor
package protocol SharingTransport: AnyObject {
  /// Where others send requests for this process. It is the `owner` of its tickets.
  var address: Int { get }
  /// Called from the event loop after any ticket may have changed, this process's own too.
  var onChange: (@MainActor ([StoredTicket]) -> Void)? { get set }
  /// Gives the reply to a request, or `nil` to ignore it.
  var onRequest: (@MainActor (String) -> String?)? { get set }

  /// Writes one of this process's tickets, or with `nil` removes it. They all go with the process.
  func store(_ text: String?, as serial: Int)
  /// Reads all other tickets, after all that was stored so far, and follows them from then on.
  func scan() -> [StoredTicket]
  /// Stops following other tickets, so that they do not wake this process.
  func stopFollowing()
  /// Marks another's ticket. Its owner takes the mark off as soon as it runs.
  func markSkipped(_ key: UInt)

  /// Sends a request. Cancelling the result forgets it.
  func ask(_ address: Int, _ request: String, reply: @escaping @MainActor (String) -> Void)
    -> AlertTimer
  /// Those of `addresses` whose process is still there.
  func present(among addresses: [Int]) -> [Int]

  /// Sends whatever is still buffered.
  func flush()
  /// Fails if the desktop has gone, so that what was read may be untrue.
  func checkAlive() throws(AlertError)
}

/// Another process's ticket, as a transport has read it.
package struct StoredTicket {
  /// Names it within the transport.
  package let key: UInt
  /// `nil` once it has gone.
  package let text: String?
  package let isSkipped: Bool
  /// In a scan: whether it was made before all of this process's tickets.
  package let isEarlier: Bool

  package init(key: UInt, text: String?, isSkipped: Bool, isEarlier: Bool) {
    (self.key, self.text, self.isSkipped, self.isEarlier) = (key, text, isSkipped, isEarlier)
  }
}
