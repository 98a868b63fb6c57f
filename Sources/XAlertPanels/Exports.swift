// Whoever uses the panels also words their text.
@_exported import XAlertWords
