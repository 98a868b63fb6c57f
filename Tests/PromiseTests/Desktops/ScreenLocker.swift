import Glibc
import XAlertBus
import XAlertTestSupport

/// A desktop's real lock.
@MainActor
final class ScreenLocker {
  private let desktop: Desktop
  private let account: Account
  private var swaylock: RunningProgram?

  init(of desktop: Desktop, for account: Account) {
    (self.desktop, self.account) = (desktop, account)
  }

  /// What the locker itself says, if it answers.
  var isLocked: Bool? {
    guard let service = desktop.screenSaver else {
      return swaylock.map { $0.status == nil && !$0.output.isEmpty } ?? false
    }
    return account.bus.callAndWait("GetActive", at: service)?.first?.number.map { $0 == 1 }
  }

  /// Asks once, as a menu or a hotkey does. A lock that fails is not tried again.
  func beginLocking() throws {
    guard let service = desktop.screenSaver else {
      swaylock = try account.start(["swaylock", "--color=803030", "--ready-fd=1"])
      return
    }
    account.bus.call("Lock", desktop == .cinnamon ? [.text("")] : [], at: service) { _ in }
  }

  /// Unlocks with no key, as a fingerprint or `loginctl unlock-session` does.
  func beginRelease() {
    if let swaylock { swaylock.signal(SIGUSR1) } else { account.logind.ask(toLock: false) }
  }

  func release() throws {
    beginRelease()
    try eventually("the screen was unlocked") { isLocked == false }
  }

  /// Unlocks with the login password, typed on the real keyboard.
  func enterPassword() throws {
    // A locker may drop what is typed before its prompt is up, so a person would try again.
    for _ in 0..<4 {
      try wake()
      try account.screen.typeAtPace(Account.password + "\n")
      guard !desktop.isGnome else {
        // No GDM is here to check the password, so this gives the word that GDM would.
        pause(for: .seconds(1))
        return try release()
      }
      if try happens(within: .seconds(10), { isLocked == false }) { return }
    }
    throw TestFailure("the lock did not take its password")
  }

  /// Brings up the prompt, and waits until the screen has changed for it.
  private func wake() throws {
    guard swaylock == nil else { return }
    let before = try account.screen.screenshot()
    try account.screen.key("shift")
    _ = try happens(within: .seconds(2)) { try account.screen.screenshot() != before }
    pause(for: .milliseconds(500))
  }
}

extension XvfbDesktop {
  /// Types as fast as a quick typist, and no faster.
  func typeAtPace(_ text: String) throws {
    for character in text {
      try type(String(character))
      pause(for: .milliseconds(40))
    }
  }
}
