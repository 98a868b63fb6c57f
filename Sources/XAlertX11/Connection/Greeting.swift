import CXAlertX11

/// What is asked of a server on connecting. It all shares the round trip in which Xlib looks for
/// XRender, since each one counts over ssh.
struct Greeting {
  let atoms: Atoms
  /// The root's children.
  let windows: [Window]
  let hasXWaylandExtension: Bool
  let hasXWaylandAtom: Bool

  /// The result waits for the answers.
  static func ask(_ display: OpaquePointer) -> () -> Greeting {
    let (xcb, name, atom) = (XGetXCBConnection(display), "XWAYLAND", "_XWAYLAND_ALLOW_COMMITS")
    xcb_prefetch_extension_data(xcb, xalert_randr_extension())
    xcb_prefetch_extension_data(xcb, xalert_sync_extension())
    let asked = (
      atoms: Atoms.ask(xcb, screen: XDefaultScreen(display)),
      tree: xcb_query_tree(xcb, UInt32(XDefaultRootWindow(display))),
      offer: xcb_query_extension(xcb, UInt16(name.utf8.count), name),
      atom: xcb_intern_atom(xcb, 1, UInt16(atom.utf8.count), atom)
    )
    return {
      Greeting(
        atoms: asked.atoms(), windows: takeChildren(xcb_query_tree_reply(xcb, asked.tree, nil)),
        hasXWaylandExtension: take(xcb_query_extension_reply(xcb, asked.offer, nil))?.present == 1,
        hasXWaylandAtom: take(xcb_intern_atom_reply(xcb, asked.atom, nil))?.atom ?? 0 != 0)
    }
  }
}
