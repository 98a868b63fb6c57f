import XAlertKit
import XAlertSharing
import XAlertSupport

extension Sight {
  /// All that the panel says.
  package var words: [String] {
    let said = entry.controls.flatMap { control -> [String?] in
      // The value of any other control is a state, and not on the panel in those words.
      let isShown = ![.checkbox, .disclosure, .step, .progress].contains(control.role)
      return [control.label, isShown ? control.value : nil, control.error]
    }
    return ([entry.title, entry.text, entry.json["notice"]?.string] + said).compactMap { $0 }
      + regions.map(\.label) + [details]
  }

  /// Everything that goes by this id or label. A row goes by any of its cells.
  func parts(named name: String) -> [Control] {
    let controls = entry.controls
    let own = controls.filter { $0.label == name } + controls.filter { $0.id == name }
    let others = regions.filter { region in
      region.id == name || region.label == name
        || region.label.split(separator: "\t").contains(name[...])
    }
    // The command line calls the message TEXT, which is also the id of the field of `input`.
    guard own.isEmpty, others.isEmpty, name == "text" else { return own + others }
    return regions.filter { $0.id == "message" }
  }

  func lack(of name: String) -> HarnessError {
    let names = (entry.controls + regions).map { $0.label.isEmpty ? $0.id : $0.label }
    return .noControl(name, in: entry.title, among: names)
  }

  /// Why a click on `control` would miss it, if it would.
  fileprivate func obstacle(to control: Control) -> HarnessError? {
    let centre = control.frame.center
    let isUnderButton =
      control.role != .button
      && entry.controls.contains { $0.role == .button && $0.frame.contains(centre) }
    let isInView = frame?.rect.contains(centre) == true && control.frame.height > 0
    return isInView && !(isUnderButton && control.role != .row) ? nil : .outOfView(control.label)
  }
}

extension AlertDriver {
  /// Where to click the control with this label or id, or `nil` if time runs out. It waits for one
  /// that a validator or a list may yet bring, and with `mustBeEnabled` for one that is disabled.
  package func target(_ name: String, mustBeEnabled: Bool = true) throws(AlertError) -> (
    point: Point, sight: Sight
  )? {
    var (point, isDisabled) = (Point.zero, false)
    let sight = try sight(.plain) { (sight) throws(AlertError) in
      let parts = sight.parts(named: name)
      guard let control = parts.first(where: \.isEnabled) ?? parts.first else {
        guard sight.isBusy || sight.isLoading else { throw .harness(sight.lack(of: name)) }
        return "the alert is still at work, and has no control \(name.quoted)"
      }
      if let obstacle = sight.obstacle(to: control) { throw .harness(obstacle) }
      (point, isDisabled) = (control.frame.center, mustBeEnabled && !control.isEnabled)
      return isDisabled ? "\(name.quoted) is disabled" : nil
    }
    if sight == nil, isDisabled, hasTarget { throw .harness(.disabled(name)) }
    return sight.map { (point, $0) }
  }

  /// The alert, once it is ready and all of `expectations` hold.
  package func sight(showing expectations: [Expectation]) throws(AlertError) -> Sight? {
    try sight(.plain) { sight in expectations.compactMap { $0.objection(to: sight) }.first }
  }
}
