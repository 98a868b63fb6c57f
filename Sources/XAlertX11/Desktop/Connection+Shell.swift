import CXAlertX11

extension Connection {
  /// Asks whether the window manager is a shell built on Mutter, as GNOME's and Cinnamon's are.
  /// Such a shell draws its lock itself, and fails to lock while anyone holds a grab.
  func askIfUnderShell() -> Pending<Bool> {
    let asked = askProperties([(root, atoms[.managerWindow])])
    return { [self] in
      guard let manager = asked()[0]?.numbers.first,
        let name = property(atoms[.name], of: Window(manager))?.text
      else { return false }
      return name == "GNOME Shell" || name.hasPrefix("Mutter")
    }
  }
}
