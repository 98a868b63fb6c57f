/// Whether a panel is in view, since when, and which parts of it have only just come into view.
struct Exposure {
  /// The keyboard may be away for this long, and count as never having left.
  private static let blink: Duration = .milliseconds(200)

  /// The height of the strip that a notice last added to the panel.
  var footHeight: Double = 0
  /// When the panel last came into view, or `nil` while it is out of view.
  private(set) var since: Duration?
  /// When it last got the keyboard, or `nil` while it has none.
  private(set) var keyboardSince: Duration?
  private(set) var certainty: WindowStatus.Certainty = .sure
  /// Whether it seems to be in view, but a source has yet to agree. Input and time wait for that.
  private(set) var awaitsProof: Bool = false
  /// Whether keys that reach it may be meant for a lock or a shell, and so must not be kept.
  private(set) var isShutOut: Bool = false
  /// When any part last moved or was uncovered.
  var lastShift: Duration? { shifts.last?.time }

  private let memory: Duration
  private var awaitsFrames: Bool = false
  private var placement: Placement?
  /// When it lost the keyboard while in view, and since when it had had it.
  private var keyboardLoss: (time: Duration, since: Duration)?
  private var shifts: [(area: Region, time: Duration)] = []

  /// A move is remembered for as long as `memory`.
  init(memory: Duration) {
    self.memory = memory
  }

  var isInView: Bool { since != nil }

  /// Each source misleads somewhere, so any one of them is enough to put a panel out of view.
  static func isInView(_ status: WindowStatus?, in session: SessionState) -> Bool {
    status?.isInView == true && !session.hidesWindows
  }

  /// `status` is `nil` for an alert with no window, or beneath another alert.
  mutating func observe(_ status: WindowStatus?, in session: SessionState, at now: Duration) {
    if status?.hasKeyboard == true {
      let kept = keyboardLoss.take().flatMap { now - $0.time <= Exposure.blink ? $0.since : nil }
      keyboardSince = keyboardSince ?? kept ?? now
    } else if let since = keyboardSince.take() {
      keyboardLoss = (now, since)
    }
    isShutOut = session.hidesWindows || status?.isDrawn == false
    guard let status, Exposure.isInView(status, in: session) else {
      return (since, placement, shifts, awaitsProof, keyboardLoss) = (nil, nil, [], false, nil)
    }
    awaitsFrames = status.isDrawn == nil
    awaitsProof = session == .unknown || awaitsFrames
    (since, certainty) = (since ?? now, status.certainty)
    guard let next = status.placement, next != placement else { return }
    defer { placement = next }
    // A display knows the place only once the window is really on the screen.
    guard let placement else { return since = now }
    let area =
      staysPut(from: placement.frame, to: next.frame)
      ? next.clear.subtracting(placement.clear.rects) : next.clear
    guard area.area > 0 else { return }
    shifts.removeAll { $0.time + memory < now || area == $0.area }
    shifts.append((area, now))
  }

  private func staysPut(from old: Rect, to new: Rect) -> Bool {
    let growth = abs(new.height - old.height)
    return (new.origin, new.width) == (old.origin, old.width)
      && (growth == 0 || abs(growth - footHeight) <= 1)
  }

  /// Whether the proof that is on its way says anything of an input from `moment`. Frames from
  /// after a stall cannot show that there was no lock during it.
  func canVouch(for moment: Duration, at now: Duration) -> Bool {
    !awaitsFrames || now - moment < .seconds(1)
  }

  /// Counts from `now`, for a panel that could not really be seen until then.
  mutating func renew(at now: Duration) {
    if isInView { since = now }
  }

  /// Since when `point` of the panel has shown in its place, or `nil` if it is out of view.
  func since(at point: Point) -> Duration? {
    guard let since, let origin = placement?.frame.origin else { return since }
    let spot = point.offsetBy(x: origin.x, y: origin.y)
    return max(since, shifts.last { $0.area.contains(spot) }?.time ?? since)
  }
}
