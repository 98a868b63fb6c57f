import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// Nothing happens to an alert that cannot be seen, and no alert stands in the way of a lock.
extension Promises {
  @Test func aCountdownWaitsWhenTheScreenLocks() throws {
    try session.markPanels()
    try checkThatACountdownWaits(
      after: session.lock, undo: session.locker.release, until: session.locker.enterPassword)
  }

  @Test func aCountdownStartedBehindTheLockWaits() throws {
    try session.markPanels()
    try session.lock()
    try check(startCountdown(), waits: 3) {
      try session.waitUntilLocked()
      try session.locker.enterPassword()
    }
  }

  @Test(.except(on: Desktop.all(but: Desktop.gnomes), because: "the overview is GNOME's"))
  func theOverviewHoldsACountdown() throws {
    func toggle(to isOpen: Bool) throws {
      try screen.key("super")
      try eventually("the overview was \(isOpen ? "open" : "closed")") {
        session.account.isInOverview == isOpen
      }
    }
    try checkThatACountdownWaits(
      after: { try toggle(to: true) }, undo: { try toggle(to: false) },
      until: { try toggle(to: false) })
  }

  @Test(.except(on: Desktop.all(but: Desktop.gnomes), because: "the Run dialog is GNOME's"))
  func aDialogOfTheShellHoldsACountdown() throws {
    func close() throws { try screen.key("Escape") }
    try checkThatACountdownWaits(
      after: {
        try screen.key("alt+F2")
        try eventually("the panel lacked the keyboard") {
          try session.alerts().allSatisfy { $0["notice"] != nil }
        }
      }, undo: close, until: close)
  }

  @Test(.except(on: Desktop.all(but: [.sway]), because: "only sway gives keys from behind a lock"))
  func askpassThatStallsAcrossTheLockTakesNothingTypedThere() throws {
    let prompt = try askPassword()
    prompt.signal(SIGSTOP)
    try session.lock()
    try session.start("xalert", "notify", "Mail", "--wait", "--timeout=1")
    // The toast has the time to make sway give out the keyboard, and the keys to grow old.
    pause(for: .seconds(1.5))
    try screen.typeAtPace("sesam")
    pause(for: .seconds(1.5))
    try session.locker.release()
    prompt.signal(SIGCONT)
    try session.waitFor("Passphrase")
    try screen.typeAtPace("mine\n")
    #expect(try prompt.wait().output == "mine\n")
  }

  @Test func askpassTakesNothingTypedAtTheLock() throws {
    try session.markPanels()
    let prompt = try askPassword()
    try session.lock()
    // A new surface makes some compositors give out the keyboard afresh.
    try session.start("xalert", "notify", "Mail", "--wait", "--timeout=1")
    if !desktop.forwardsToasts { try session.waitFor("Mail", nil) }
    try checkThatNothingTypedAtTheLockReaches(prompt)
  }

  @Test func askpassStartedBehindTheLockTakesNothingTypedThere() throws {
    try session.markPanels()
    try session.lock()
    let prompt = try session.start("xalert-askpass", "Passphrase for the key:")
    try session.waitFor("Passphrase", nil)
    try checkThatNothingTypedAtTheLockReaches(prompt)
  }

  @Test func aToastWaitsBehindTheLockAndSaysIfItWasShown() throws {
    try session.markPanels()
    try session.lock()
    let toast = try session.start("xalert", "notify", "Hi", "--wait", "--timeout=2", "--json")
    let hasty = try session.start("xalert", "notify", "Bye", "--wait", "--max-wait=2", "--json")
    #expect(try hasty.wait().output == #"{"outcome":"timeout","shown":false}"# + "\n")
    try #require(!happens(within: .seconds(1.5)) { toast.status != nil }, "\(toast.output)")
    try session.waitUntilLocked()
    session.locker.beginRelease()
    if !desktop.forwardsToasts {
      try session.waitForScreen("the toast showed") { $0.shows(Session.marker) }
      try session.photograph("unlocked")
    }
    // A notification server does not say whether it has shown one.
    let isShown = !desktop.forwardsToasts
    #expect(try toast.wait().output == #"{"outcome":"timeout","shown":\#(isShown)}"# + "\n")
  }

  @Test func lockingAlwaysLocksAndNeverAnswers() throws {
    try checkThatTheScreenAlwaysLocks(session.lock)
  }

  @Test(
    .except(
      on: [.sway, .labwc], because: "swayidle locks for a sleep, by starting the same swaylock"),
    .except(
      on: [.cinnamon, .mate],
      because: "its screen saver does not lock for a sleep without the power manager"))
  func suspendingAlwaysLocksAndNeverAnswers() throws {
    try checkThatTheScreenAlwaysLocks {
      session.account.logind.isSleeping = true
      try session.waitUntilLocked()
      session.account.logind.isSleeping = false
    }
  }

  @Test func theDoctorSaysWhetherTheScreenIsLocked() throws {
    func finding() throws -> String { try session.start("xalert", "doctor").wait().output }
    #expect(try finding().contains("lock: the screen is not locked"))
    try session.lock()
    #expect(try finding().contains("lock: the screen is locked"))
  }

  @Test func theLockDoesNotHoldUpAnotherDisplay() throws {
    let other = try XvfbDesktop.bare(width: 640, height: 480)
    try session.lock()
    let countdown = try session.start(
      "xalert", "confirm", "Restart?", "--timeout=0.5", "--on-timeout=OK",
      variables: ["DISPLAY": other.name])
    #expect(try countdown.wait().status == 0)
    #expect(session.locker.isLocked == true)
    other.stopServer()
  }

  private func startCountdown(seconds: Int = 3) throws -> RunningProgram {
    try session.start(
      "xalert", "confirm", "Restart?", "--timeout=\(seconds)", "--on-timeout=OK", "--json")
  }

  /// A busy machine may take longer to hide the panel than the countdown runs, which proves nothing.
  /// Then `undo` brings the desktop back for a longer one.
  private func checkThatACountdownWaits(
    after hide: () throws -> Void, undo: () throws -> Void, until reveal: () throws -> Void
  ) throws {
    for seconds in [3, 8, 20] {
      let start = DispatchClock.main.now
      let countdown = try startCountdown(seconds: seconds)
      try eventually("the countdown ran") {
        try countdown.status != nil || session.alerts().first?["state"]?.string == "ready"
      }
      try hide()
      if DispatchClock.main.now - start < .seconds(seconds) {
        return try check(countdown, waits: seconds, until: reveal)
      }
      countdown.kill()
      try undo()
      try session.terminal.focus()
    }
    throw TestFailure("the desktop took over 20 seconds to hide the panel")
  }

  /// Checks that it outlasts its time, and that after `reveal` it runs out with no click.
  private func check(
    _ countdown: RunningProgram, waits seconds: Int, until reveal: () throws -> Void
  )
    throws
  {
    let hasEnded = try happens(within: .seconds(seconds + 1)) { countdown.status != nil }
    try session.photograph("hidden")
    try #require(!hasEnded, "it ended out of view: \(countdown.output)")
    try reveal()
    let result = try countdown.wait()
    #expect(result.status == 0 && result.output.contains(#""trigger":"timeout""#))
  }

  private func checkThatNothingTypedAtTheLockReaches(_ prompt: RunningProgram) throws {
    // It has the time to get the keyboard, if it is going to.
    try #require(
      !happens(within: .seconds(1.5)) {
        try session.alerts().contains { $0["state"]?.string == "ready" }
      }, "an alert is ready behind the lock")
    try session.waitUntilLocked()
    try session.locker.enterPassword()
    try #require(prompt.status == nil, "it answered '\(prompt.output)'")
    try session.waitFor("Passphrase")
    try screen.typeAtPace("mine")
    try session.photograph("unlocked")
    try screen.key("Return")
    #expect(try prompt.wait().output == "mine\n")
    #expect(session.terminal.typed == "")
  }

  private func checkThatTheScreenAlwaysLocks(_ lock: () throws -> Void) throws {
    let asked = Environment.current["XALERT_TEST_ROUNDS"].flatMap { Int($0) }
    try session.markPanels()
    let question = try session.start("xalert", "confirm", "Go on?", "--json")
    try session.waitFor("Go on?")
    for round in 1...max(1, asked ?? (desktop.lockRacesWithGrabs ? 6 : 2)) {
      try lock()
      try session.locker.release()
      try #require(question.status == nil, "lock \(round) ended it: \(question.output)")
      try session.waitFor("Go on?")
    }
    try screen.key("Return")
    #expect(try question.wait().status == 0)
  }
}
