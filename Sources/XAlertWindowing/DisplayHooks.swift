import XAlertCairo
import XAlertCore

/// What a program asks of whichever display its alerts go to.
@MainActor
package final class DisplayHooks {
  /// How many processes may wait before this one's alerts fail instead.
  package var processLimit: Int?
  /// Called when the desktop goes away, after every alert has been failed.
  package var onLoss: (@MainActor (AlertError) -> Void)?
  /// They are offered each key in this order, before the alert gets it.
  package var keyFilters: [any KeyFilter] = []
  /// On a test's desktop, what stands in for the look that the process's variables and files give.
  package var pinnedLook: RenderSettings?

  package init() {}
}
