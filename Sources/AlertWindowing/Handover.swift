/// The passing of the backdrop from an alert that has ended to the next.
package enum Handover {
  /// How long a backdrop stays up for a next alert that does not come.
  package static let time: Duration = .milliseconds(500)
}
