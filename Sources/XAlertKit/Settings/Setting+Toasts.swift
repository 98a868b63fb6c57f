import AlertSupport

extension Setting {
  package static let toasts: [Setting] = [corner, toastTimeout]

  package static let corner: Setting = choice(
    "corner", \.corner, "where toasts stack",
    [
      "top-right": .topRight, "top-left": .topLeft, "bottom-right": .bottomRight,
      "bottom-left": .bottomLeft,
    ])

  package static let toastTimeout: Setting = Setting(
    name: "toast-timeout", placeholder: "SECONDS",
    help: "how long a toast stays if it names no time itself (5); 0 is for good", choices: []
  ) { (settings, text) throws(AlertError) in
    settings.toastTimeout = try ValueText.seconds(text)
  }

  /// The settings that change how a toast looks and where it is.
  package static let toastLook: [Setting] =
    [corner] + dialogs.filter { !["mode", "style", "backdrop"].contains($0.name) }
}
