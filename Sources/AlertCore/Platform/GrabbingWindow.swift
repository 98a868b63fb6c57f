/// A window that keeps the keyboard from other programs.
@MainActor
package protocol GrabbingWindow: AlertWindow {
  /// While a screen reader listens, it keeps only the focus.
  func setReader(isListening: Bool)
}
