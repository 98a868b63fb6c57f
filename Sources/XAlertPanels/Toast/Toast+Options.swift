import XAlertCore

extension Toast {
  /// Shows it as a toast, whichever call it is given to.
  public var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    traits.adjustOptions = { options in
      // Options that were written with a dialog in mind also get a toast's level.
      if options.settings.mode != .toast, options.level == .alert { options.level = .statusBar }
      options = options.showing(self)
    }
    traits.replace = { (handle) throws(AlertError) in
      guard let card = handle.content as? ToastCard, let settings = handle.settings else {
        return false
      }
      try card.update(to: self)
      handle.renew(timeout: timeout(with: settings))
      return true
    }
    return traits
  }

  package func timeout(with settings: AlertSettings) -> Duration? {
    switch lifetime {
    case .standard: settings.toastTimeout == .zero ? nil : settings.toastTimeout ?? .seconds(5)
    case .limited(let duration): duration
    case .unlimited: nil
    }
  }
}

extension AlertOptions {
  /// These options with the mode, motion and time of `toast`, whatever they say about dialogs.
  package func showing(_ toast: Toast) -> AlertOptions {
    let isVolume = toast.isGauge && level < .critical
    let corner = (isVolume ? settings.volumeCorner : nil) ?? settings.resolvedCorner
    // With no edge beside it to come from, it only fades.
    let slide = Point(x: corner.isCentred ? 0 : corner.isLeft ? -32 : 32, y: 0)
    var style = AlertStyle.standard
    style.opening = AlertStyle.Transition(duration: .milliseconds(200), offset: slide)
    style.closing = AlertStyle.Transition(duration: .milliseconds(150), offset: slide)
    var options = self
    options.settings.mode = .toast
    options.settings.style = style
    options.settings.backdrop = .clear
    (options.settings.corner, options.settings.cannotWait) = (corner, toast.isGauge)
    options.timeout = timeout ?? toast.timeout(with: settings)
    return options
  }
}
