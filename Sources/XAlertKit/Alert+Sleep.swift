extension Alert: LatePresentable {
  package var canSleep: Bool { accessory == nil && onClose == nil }
}
