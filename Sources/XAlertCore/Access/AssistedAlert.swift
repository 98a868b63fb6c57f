/// One alert as its assistants see it. It may be kept, and does nothing once the alert has gone.
@MainActor
package final class AssistedAlert {
  /// What assistants are told of when it changes.
  private struct Standing: Equatable {
    var isActive: Bool
    var hasKeyboard: Bool
    var frame: Rect?
    var size: Size?
    var textCaret: Rect?
    var hasInputMethod: Bool
  }

  package let mode: AlertSettings.Mode
  /// The countdown, the clock and the guard, as content sees them.
  package let context: AlertContext
  /// Called whenever anything about the alert may have changed, which is at least once a paint.
  package var onUpdate: (@MainActor () -> Void)?
  /// Called when the alert has committed a composition that the input method had not finished.
  package var onCompositionKept: (@MainActor () -> Void)?
  private let assistants: [any AlertAssistant]
  /// `nil` until the assistants know of the alert.
  private var standing: Standing?
  /// A quiet alert's card ends before its presentation does.
  private var hasEnded: Bool = false

  /// The assistants learn of it in a later turn, so that the first picture does not wait for them.
  init(_ presentation: Presentation, assistants: [any AlertAssistant]) {
    (mode, context) = (presentation.mode, presentation.context)
    self.assistants = assistants
    for assistant in assistants { assistant.alertWillAppear(self) }
    presentation.clock.schedule(after: .zero) { [self] in introduce() }
  }

  /// Tells the assistants that it has appeared, unless they know.
  package func introduce() {
    guard isOpen, standing == nil else { return }
    standing = currentStanding
    for assistant in assistants { assistant.alertDidAppear(self) }
  }

  var presentation: Presentation? { hasEnded ? nil : context.presentation }

  /// Whether it has no outcome yet.
  package var isOpen: Bool { presentation.map { $0.delivery == nil } ?? false }
  /// Whether it is open, on top and in view.
  package var isActive: Bool { isOpen && context.isActive }
  package var hasKeyboard: Bool { isOpen && context.hasKeyboard }

  /// The panel's place in the screen's pixels, while it has a window.
  package var frame: Rect? { presentation.flatMap { screenFrame(of: Rect(size: $0.painter.size)) } }

  /// Where a part of the panel is, in the screen's pixels.
  package func screenFrame(of rect: Rect) -> Rect? { presentation?.window?.screenFrame(of: rect) }

  /// Tells the assistants of a change, if there is one.
  func follow() {
    onUpdate?()
    guard let old = standing, case let new = currentStanding, new != old else { return }
    standing = new
    for assistant in assistants { assistant.alertDidChange(self) }
  }

  func end() {
    (onUpdate, hasEnded) = (nil, true)
    guard standing != nil else { return }
    standing = nil
    for assistant in assistants { assistant.alertDidEnd(self) }
  }

  private var currentStanding: Standing {
    // The place on the screen may take a round trip to find, so the placement stands in for it.
    Standing(
      isActive: isActive, hasKeyboard: hasKeyboard,
      frame: presentation?.window?.status.placement?.frame, size: presentation?.painter.size,
      textCaret: context.textCaret, hasInputMethod: composingWindow != nil)
  }
}
