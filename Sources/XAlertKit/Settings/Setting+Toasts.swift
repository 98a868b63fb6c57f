extension Setting {
  package static let toasts: [Setting] = []
}
