'use client'

export { CameraDebug, type CameraDebugProps } from './CameraDebug.js'
