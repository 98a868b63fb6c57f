import XAlertCore

/// One alert as readers last heard of it.
@MainActor
package final class SpokenAlert {
  /// What readers must be told.
  package struct News {
    package var events: [AccessibleEvent] = []
    package var sentences: [String] = []
  }

  let alert: AssistedAlert
  let number: Int
  /// `nil` while nobody asks, and once the alert has its outcome.
  package private(set) var window: AccessibleWindow?
  private var announcer: Announcer = Announcer()
  private var timer: (time: Duration, handle: AlertTimer)?

  package init(_ alert: AssistedAlert, number: Int) {
    (self.alert, self.number) = (alert, number)
  }

  /// Reads the alert again. With `greets`, the news are for a reader that has just come.
  /// `onDeadline` is called when more is due.
  package func refresh(
    greets: Bool, on clock: any AlertClock, onDeadline: @escaping @MainActor () -> Void
  )
    -> News
  {
    let old = window
    window = alert.readerView.map { AccessibleWindow($0, number: number, after: old) }
    var news = News()
    if greets { announcer = Announcer() }
    if let window {
      news.events = old.map(window.events) ?? [AccessibleEvent(window.root.id, .windowCreated)]
      // A toast is said once, and not again for each reader that starts while it is up.
      if old == nil || (greets && alert.mode != .toast) { news.events += window.greeting }
      news.sentences = announcer.follow(window, at: clock.now)
    } else {
      news.events = old?.farewell ?? []
    }
    let deadline = window == nil ? nil : announcer.deadline
    guard deadline != timer?.time else { return news }
    timer?.handle.cancel()
    timer = deadline.map { ($0, clock.schedule(at: $0, onDeadline)) }
    return news
  }

  /// The object that a reader asks for, unless it has gone.
  package func find(_ id: Accessible.ID) -> Accessible? {
    let object = window?[id]
    if object == nil { window?.noteGone(id) }
    return object
  }

  /// Stops following the alert.
  func forget() {
    timer?.handle.cancel()
    (window, announcer, timer) = (nil, Announcer(), nil)
  }
}
