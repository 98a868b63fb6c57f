import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

extension FakeDesktop {
  /// How a command ended, once it has.
  final class Ending {
    var exit: Exit?
    var fields: String? { exit.flatMap { try? JSONParser.parse($0.output) }?["fields"]?.text }
  }

  @discardableResult
  func start(_ words: String...) throws -> Ending { try start(words) }

  @discardableResult
  func start(_ words: [String], environment: Environment = [:]) throws -> Ending {
    guard case .show(let job) = try Parser().plan(words, environment: environment) else {
      throw TestFailure("nothing is shown")
    }
    let ending = Ending()
    job.start(presenter) { ending.exit = $0 }
    settle()
    return ending
  }

  @discardableResult
  func showFile(_ json: String, _ flags: String...) throws -> Ending {
    let scratch = try Scratch()
    return try withExtendedLifetime(scratch) {
      try start(["show", scratch.write("form.json", json)] + flags)
    }
  }

  /// What `xalert update` does to the alert that was asked for in this place, from 1.
  func update(_ serial: Int = 1, _ edit: (inout AlertChange) -> Void) throws {
    var change = AlertChange()
    edit(&change)
    try presenter.perform(.update(change), on: serial, isTrusted: false)
  }

  var errors: [String: String] {
    (top?.controls ?? []).reduce(into: [:]) { $0[$1.id] = $1.error }
  }

  var focus: String? { top?.controls.first(where: \.isFocused)?.id }
  var buttonLabels: [String] { top?.controls.filter { $0.role == .button }.map(\.label) ?? [] }
}
