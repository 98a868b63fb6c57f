import XAlertCairo
import XAlertSupport

/// A run of alerts that share one window. Each panel eases into the next, and in between the window
/// says that the program is working. Toasts and password prompts keep windows of their own.
@MainActor
public final class AlertSession {
  private let presenter: AlertPresenter
  /// `nil` within another session, whose window the alerts use.
  private let stage: Stage?

  fileprivate init(on presenter: AlertPresenter, title: String?, mode: AlertSettings.Mode) {
    let program = SystemText.arguments.first?.headAndLeaf.leaf.text ?? ""
    self.presenter = presenter
    stage =
      presenter.lender?.terms == nil
      ? Stage(on: presenter, terms: SessionTerms(mode: mode, asker: program), title: title) : nil
    if let stage { presenter.lender = stage }
  }

  /// Closes the window, once the alerts that are in it have ended. Later ones have their own.
  public func end() { end {} }

  fileprivate func end(then done: @escaping @MainActor () -> Void) {
    guard let stage else { return done() }
    if presenter.lender === stage { presenter.lender = nil }
    stage.end(then: done)
  }
}

extension AlertPresenter {
  /// Shows all alerts in one window from now on, until the session is ended.
  /// - Parameters:
  ///   - title: The window's title. With `nil`, it takes that of each alert.
  ///   - mode: An overlay gives up its turn after a second with no alert. Any other is a window.
  public func beginSession(title: String? = nil, mode: AlertSettings.Mode = .window) -> AlertSession
  {
    AlertSession(on: self, title: title, mode: mode == .overlay ? .overlay : .window)
  }

  /// Runs `body` in a session, which ends however that does.
  public func withSession<Value>(
    title: String? = nil, mode: AlertSettings.Mode = .window,
    _ body: @MainActor () async throws -> Value
  ) async rethrows -> Value {
    let session = beginSession(title: title, mode: mode)
    defer { session.end() }
    return try await body()
  }

  /// The same for a program with no run loop. It returns once the window has gone.
  public func withSession<Value>(
    title: String? = nil, mode: AlertSettings.Mode = .window, _ body: () throws -> Value
  ) rethrows -> Value {
    let session = beginSession(title: title, mode: mode)
    defer {
      var hasEnded = false
      session.end { hasEnded = true }
      clock.run { hasEnded }
    }
    return try body()
  }
}

extension Stage {
  package convenience init(on presenter: AlertPresenter, terms: SessionTerms, title: String?) {
    self.init(on: presenter, terms: terms, title: title, noScreen: .unknown) { stage in
      WorkingPanel { [unowned stage] in stage.look }
    }
  }
}

extension AlertScreen {
  /// That of a lent window which has yet to be given one. Nothing is laid out for it.
  @MainActor
  static var unknown: AlertScreen {
    AlertScreen(size: .zero, resources: CairoResources(RenderSettings()))
  }
}
