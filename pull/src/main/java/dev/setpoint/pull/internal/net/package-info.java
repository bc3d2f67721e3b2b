/** HTTP with redirects, retries, proxies and logins, and the failures of a pull. */
@NullMarked
package dev.setpoint.pull.internal.net;

import org.jspecify.annotations.NullMarked;
