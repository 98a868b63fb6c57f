extension Environment {
  /// The names that the desktop goes by, in lower case, such as `ubuntu` and `gnome`.
  package var desktops: [String] {
    (self["XDG_CURRENT_DESKTOP"] ?? "").lowercased().split(separator: ":").map(String.init)
  }
}
