/// One alert at one moment, for a script that waits for it, clicks on it or photographs it.
package struct Glance: Sendable {
  package enum Kind: String, Sendable {
    /// Changes nothing, and takes the alert in any state.
    case plain
    /// First stops what moves, and brings the screen up to date.
    case still
    /// The same, with the panel as a PNG, for where the screen cannot be read.
    case picture
  }

  package let listing: AlertListing
  /// See ``PresentationTraits/regions``. Their frames are in the screen's pixels.
  package let regions: [Control]
  /// The screen shows the same panel for as long as this stays the same.
  package let edition: Int
  /// See ``AlertContext/isBusy`` and ``AlertContext/isLoading``.
  package let isBusy: Bool
  package let isLoading: Bool
  /// The font files that drew a still panel.
  package let fonts: [String]
  package let png: [UInt8]?
}

extension AlertPresenter {
  package func glance(at serial: Int, _ kind: Glance.Kind) throws(RemoteRefusal) -> Glance {
    guard let presentation = self[serial] else { throw .notReady }
    let fonts = kind == .plain ? [] : try presentation.remote.holdStill()
    let listing = listing(of: presentation)
    let regions = presentation.content.presentationTraits.regions()
      .filter { $0.role != .row || !listing.summary.isSecret }
    return Glance(
      listing: listing, regions: regions.map(presentation.onScreen),
      edition: presentation.painter.edition, isBusy: presentation.context.isBusy,
      isLoading: presentation.context.isLoading, fonts: fonts,
      png: kind == .picture ? try presentation.remote.picture() : nil)
  }
}

extension Presentation {
  /// `control` with its frame in the screen's pixels.
  func onScreen(_ control: Control) -> Control {
    var placed = control
    placed.frame = window?.screenFrame(of: control.frame) ?? .zero
    return placed
  }
}
