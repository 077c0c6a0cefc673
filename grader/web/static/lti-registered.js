// Tells the LMS that the registration is done, so that it takes its administrator to the next step.
(window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
