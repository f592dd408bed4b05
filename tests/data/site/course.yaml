format: 1
id: site-sample
title: '</title><x-planted>"''>'
summary: '</p><x-planted>'
