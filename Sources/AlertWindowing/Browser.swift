import AlertSupport

/// The user's program for links.
package enum Browser {
  @MainActor
  package static func open(_ link: String) {
    do {
      // The browser must not keep the pipe that our answer goes to.
      try Subprocess(["xdg-open", link], descriptors: [0: nil, 1: nil, 2: nil], leadsGroup: true)
        .onExit { _ in }
    } catch {
      Output.warn(error)
    }
  }
}
