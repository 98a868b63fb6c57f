import XAlertCore

/// The life of an alert's window, whatever its kind: when it is on the screen, and when it goes.
package struct WindowLifeCycle {
  package enum Phase: Equatable {
    /// It has no place on the screen yet.
    case waiting
    /// It stays off the screen for now: that is locked, or the windows beneath are repainting.
    case hidden
    case shown
    /// It has been answered, and waits for the keys to come up, lest they reach another window.
    case releasing
    /// It has let go of the keyboard, but may keep its backdrop up for the next alert.
    case lingering
    case closed
  }

  /// How long a key may stay down before an answer stops waiting for it.
  private static let keyPatience: Duration = .seconds(10)

  package private(set) var phase: Phase = .waiting
  package private(set) var manner: WindowClosing?
  /// When to call `follow` again, if nothing happens before.
  package private(set) var deadline: Duration?

  package init() {}

  package var isOpen: Bool { manner == nil }

  /// Moves on by one step at most.
  package mutating func follow(hasPlace: Bool, isBarred: Bool, holdsKeys: Bool, at now: Duration) {
    if let deadline, now >= deadline { self.deadline = nil }
    switch phase {
    case .waiting, .hidden, .shown:
      phase = !hasPlace ? .waiting : isBarred || deadline != nil ? .hidden : .shown
    case .releasing:
      if !holdsKeys || deadline == nil { (phase, deadline) = (.lingering, now) }
    case .lingering:
      if deadline == nil { phase = .closed }
    case .closed: break
    }
  }

  /// Stays where it is until `time`: hidden if it is open, and else lingering.
  package mutating func pause(until time: Duration) {
    if isOpen || phase == .lingering { deadline = time }
  }

  package mutating func close(_ manner: WindowClosing, at now: Duration) {
    self.manner = manner
    (phase, deadline) =
      manner == .immediately ? (.closed, nil) : (.releasing, now + WindowLifeCycle.keyPatience)
  }
}
