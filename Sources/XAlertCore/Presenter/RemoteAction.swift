/// What a script or a test can do to an alert in place of a user.
package enum RemoteAction: Hashable, Sendable {
  /// A label or an item with bytes that are not valid text is given by its `scriptName`.
  case press(label: String)
  /// Sets the field with this id or label, or the first field.
  case fill(field: String?, text: String, markBytes: MarkBytes = [:])
  /// Selects items in the list with this id or label, or in the first list.
  case pick(field: String?, items: [String])
  /// Changes the alert, in whatever state it is.
  case update(AlertChange)
  case dismiss
  /// Opens a quiet alert. Any other is open already.
  case open
}

/// Why a remote action was not carried out.
package enum RemoteRefusal: Error, Hashable, Sendable {
  /// The alert has gone, or is not `ready`. It is worth waiting and trying again.
  case notReady
  /// One line that names the cause and the fix.
  case refused(String)
}
