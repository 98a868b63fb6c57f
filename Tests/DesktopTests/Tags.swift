import Testing
import XAlertSupport

extension Tag {
  /// It needs real lockers, window managers and the like, which `make test-desktops` installs.
  @Tag static var peers: Self
  /// It holds on X11 and on Wayland alike.
  @Tag static var anyDisplay: Self
  /// It is the exception in an `anyDisplay` suite.
  @Tag static var onlyX11: Self
}

/// Runs the tests with the tag in `XALERT_TEST_TAG`, or else all that need no peers. `swift test`
/// itself can choose only by name.
struct ChosenByTag: SuiteTrait, TestTrait {
  let isRecursive = true

  func prepare(for test: Test) async throws {
    let isChosen =
      switch Environment.variable("XALERT_TEST_TAG") {
      case "peers": test.tags.contains(.peers)
      case "anyDisplay": test.tags.contains(.anyDisplay) && !test.tags.contains(.onlyX11)
      default: !test.tags.contains(.peers)
      }
    try await ConditionTrait.enabled(if: isChosen || test.isSuite, "not chosen").prepare(for: test)
  }
}

extension Trait where Self == ChosenByTag {
  static var chosenByTag: Self { ChosenByTag() }
}
